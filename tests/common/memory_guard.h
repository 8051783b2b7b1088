// How much memory one process of a test may use.
#pragma once

#include <cstdint>

#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define HAS_SANITIZER
#endif
#endif

// A sanitizer needs several times the memory that the program itself uses.
#if defined(HAS_SANITIZER) || defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr std::int64_t kMostTestMemoryKib = 4 << 20;
#else
inline constexpr std::int64_t kMostTestMemoryKib = 1 << 20;
#endif
