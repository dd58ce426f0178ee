#pragma once

#include <glib.h>

/* Hot code is written once, as TF_KERNEL functions. Inlined into a TF_VECTOR_TARGET function they
 * become the vector path, and anywhere else the portable one. */
#define TF_KERNEL static inline __attribute__ ((always_inline))

#if defined(__x86_64__)
#define TF_VECTOR_TARGET __attribute__ ((target ("avx2,bmi,bmi2,popcnt")))
#define TF_CPU_HAS_VECTORS                                                                         \
  (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi")                               \
   && __builtin_cpu_supports ("bmi2") && __builtin_cpu_supports ("popcnt"))
#else
#define TF_VECTOR_TARGET
#define TF_CPU_HAS_VECTORS FALSE
#endif
