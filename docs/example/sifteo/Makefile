APP = pet

include $(SDK_DIR)/Makefile.defs

OBJS = main.o pet.o

CONSTHASH_PREFIX ?= /usr/local
CONSTHASH_LAUNCH = 1
CONSTHASH_DATABASE = names.json
include $(CONSTHASH_PREFIX)/share/consthash/consthash.mk

include $(SDK_DIR)/Makefile.rules
