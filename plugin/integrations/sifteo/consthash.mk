# consthash for a Sifteo game. Include this after setting OBJS. It adds the
# headers, and checks the whole game for collisions before the link.
#
#   CONSTHASH_LAUNCH = 1       compile through `consthash launch`
#   CONSTHASH_EMBED_NAMES = 1  link the names in, for consthash_name
#   CONSTHASH_NO_CHECK = 1     leave the check out
#   CONSTHASH_OBJS             the objects to check, if not all OBJS
#   CONSTHASH_COMMAND          the command, if not the one installed with this
#
# These are the options of `consthash scan`:
#
#   CONSTHASH_ALGORITHM  CONSTHASH_NAMES  CONSTHASH_ASSETS
#   CONSTHASH_MUST_EXIST  CONSTHASH_DATABASE

consthash_here := $(dir $(lastword $(MAKEFILE_LIST)))
consthash_goal := $(.DEFAULT_GOAL)
consthash_folder := .consthash
consthash_embeds := $(filter-out 0,$(CONSTHASH_EMBED_NAMES))

# This file is in share/consthash of an install, or in the source tree.
consthash_headers := $(dir $(realpath $(firstword $(wildcard \
  $(consthash_here)../../include/consthash \
  $(consthash_here)../../../runtime/consthash))))
ifeq ($(consthash_headers),)
  $(error consthash: found no headers near $(consthash_here))
endif
consthash_flags := $(strip -I$(consthash_headers) \
  $(if $(consthash_embeds),-DCONSTHASH_EMBEDDED_NAMES))
CFLAGS += $(consthash_flags)

ifndef CONSTHASH_COMMAND
  CONSTHASH_COMMAND := $(or $(realpath $(consthash_here)../../bin/consthash), \
    $(firstword $(wildcard $(addsuffix /consthash,$(subst :, ,$(PATH))))))
endif

consthash_launches := $(filter-out 0,$(CONSTHASH_LAUNCH))
ifdef consthash_launches
  ifeq ($(CONSTHASH_COMMAND),)
    $(error consthash: CONSTHASH_LAUNCH needs the consthash command on PATH)
  endif
endif

# The game may set CC, CFLAGS and CCFLAGS after this file, or on the command
# line. Only `override` can add to the latter, but it makes make ignore the
# former. So we wait: once make has read every makefile, it tries to remake
# those that are missing, and this recipe runs. It creates no file.
-include consthash-finish.mk
consthash-finish.mk: ; $(eval $(value consthash_finish))
define consthash_finish
  ifeq ($(findstring $(consthash_flags),$(CFLAGS)),)
    override CFLAGS += $(consthash_flags)
  endif
  ifeq ($(findstring $(consthash_flags),$(CCFLAGS)),)
    override CCFLAGS += $(consthash_flags)
  endif
  # From the header alone it is the SDK's optimiser that drops the text.
  ifneq ($(and $(or $(consthash_launches),$(DISABLE_OPT)),$(CONSTHASH_COMMAND)),)
    override CC := $(CONSTHASH_COMMAND) launch $(CC)
  else ifdef DISABLE_OPT
    $(warning consthash: DISABLE_OPT leaves the names in the game, since the consthash command is not on PATH)
  endif
  ifneq ($(filter-out $(consthash_objects),$(if $(consthash_objects),$(CONSTHASH_OBJS))),)
    $(error consthash: add to OBJS before including consthash.mk)
  endif
endef

# Make does not see that flags have changed, so a game that was built with names
# would keep them. A file says that it was, and a change rebuilds everything.
consthash_embedded := $(consthash_folder)/embedded
ifneq ($(wildcard $(consthash_embedded)),$(if $(consthash_embeds),$(consthash_embedded)))
.PHONY: consthash-switch
$(OBJS): consthash-switch
consthash-switch:
	@rm -f $(BIN) $(OBJS) $(consthash_embedded) $(consthash_folder)/names.*
	@$(if $(consthash_embeds),mkdir -p $(consthash_folder) && touch $(consthash_embedded))
endif

ifneq ($(filter-out 0,$(CONSTHASH_NO_CHECK)),)
else ifeq ($(CONSTHASH_COMMAND),)
  $(warning consthash: collisions are not checked, since the consthash command \
    is not on PATH; CONSTHASH_NO_CHECK = 1 hides this)
else

CONSTHASH_OBJS ?= $(filter-out $(consthash_folder)/%,$(OBJS))
consthash_objects := $(strip $(CONSTHASH_OBJS))
ifeq ($(consthash_objects),)
  $(error consthash: set OBJS before including consthash.mk)
endif

consthash_stamp := $(consthash_folder)/checked
consthash_database := $(or $(CONSTHASH_DATABASE), \
  $(if $(consthash_embeds),$(consthash_folder)/database.json))
consthash_comma := ,
consthash_word = '$(subst ','\'',$1)'
consthash_json = "$(subst ",\",$(subst \,\\,$1))"
consthash_option = $(foreach value,$2,$1 $(call consthash_word,$(value)))

consthash_options := $(strip \
  $(call consthash_option,-a,$(CONSTHASH_ALGORITHM)) \
  $(call consthash_option,--names,$(CONSTHASH_NAMES)) \
  $(call consthash_option,--assets,$(CONSTHASH_ASSETS)) \
  $(call consthash_option,--must-exist,$(CONSTHASH_MUST_EXIST)) \
  $(call consthash_option,-o,$(consthash_database)))

# The check needs each object's compile command, with any flags that were set for
# that object alone. Make passes those on to the object's prerequisites, so each
# object gets one, NAME.consthash, whose recipe stores the command in the
# variable consthash_entry_NAME and creates no file.
consthash_compiler = $(strip $(subst $(CONSTHASH_COMMAND) launch,,$(CC)))
consthash_entry = {"directory": $(call consthash_json,$(CURDIR)), \
  "file": $(call consthash_json,$<), \
  "command": $(call consthash_json,$(consthash_compiler) -c $< $($1))}
consthash_note = $(eval consthash_entry_$* := $$(call consthash_entry,$1))

$(CONSTHASH_OBJS): %.o: | %.consthash
%.consthash: %.cpp ; $(call consthash_note,CCFLAGS)
%.consthash: %.cc ; $(call consthash_note,CCFLAGS)
%.consthash: %.c ; $(call consthash_note,CFLAGS)

consthash_first = $(firstword $(CONSTHASH_OBJS:.o=))
consthash_entries = $(foreach stem,$(CONSTHASH_OBJS:.o=), \
  $(if $(filter-out $(consthash_first),$(stem)),$(consthash_comma)) \
  $(call consthash_word,$(consthash_entry_$(stem))))

# The stamp is a file that says that the check passed, and with which options and
# objects. It is also out of date for reasons that are no prerequisite: those
# have changed, an asset folder has gained or lost a file, or the database is gone.
consthash_request := $(strip $(consthash_options) $(CONSTHASH_OBJS))
ifneq ($(consthash_request),$(shell cat $(consthash_stamp) 2>/dev/null \
  $(if $(CONSTHASH_ASSETS),&& find -L $(CONSTHASH_ASSETS) -type d \
    -newer $(consthash_stamp) 2>&1) \
  $(if $(consthash_database),; test -f $(consthash_database) || echo gone)))
  .PHONY: $(consthash_stamp)
endif

# The stamp has the time at which the check began, so that an edit during the
# check is not missed.
$(consthash_stamp): $(CONSTHASH_OBJS) $(CONSTHASH_NAMES)
	@echo Checking names
	@mkdir -p $(@D) && rm -f $@
	@printf '%s\n' $(call consthash_word,$(consthash_request)) > $@.new
	@printf '%s\n' [ $(consthash_entries) ] > $(@D)/compile_commands.json
	@$(CONSTHASH_COMMAND) scan $(consthash_options) -p $(@D)
	@mv $@.new $@

$(BIN): | $(consthash_stamp)

ifdef consthash_embeds
OBJS += $(consthash_folder)/names.o
$(BIN): $(consthash_folder)/names.o
$(consthash_folder)/names.cpp: $(consthash_stamp)
	@$(CONSTHASH_COMMAND) embed --db $(consthash_database) -o $@
	@touch $@
endif

.PHONY: consthash-clean
clean: consthash-clean
consthash-clean:
	rm -rf $(consthash_folder) $(CONSTHASH_DATABASE)

endif

ifneq ($(if $(consthash_stamp),,$(consthash_embeds)),)
  $(error consthash: CONSTHASH_EMBED_NAMES needs the consthash command and its check)
endif

.DEFAULT_GOAL := $(consthash_goal)
