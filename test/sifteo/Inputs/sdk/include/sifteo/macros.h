// The names that the SDK takes, which our headers must leave alone.
#ifndef SIFTEO_STAND_IN_MACROS_H
#define SIFTEO_STAND_IN_MACROS_H

typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;

extern "C" void stand_in_log(const char *format, ...);
extern "C" void stand_in_abort();

#define NULL 0
#define MIN(a, b) ((b) < (a) ? (b) : (a))
#define MAX(a, b) ((a) < (b) ? (b) : (a))
#define STRINGIFY(text) #text
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define STATIC_ASSERT(ok) static_cast<void>(sizeof(int[(ok) ? 1 : -1]))
#define ASSERT(ok) ((ok) ? static_cast<void>(0) : stand_in_abort())
#define LOG stand_in_log

#endif
