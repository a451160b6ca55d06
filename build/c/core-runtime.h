/* JavaScript's meaning of the operations on which C would differ. */
#pragma once
#include "core-values.h"

#define UNUSED __attribute__((unused))
/* Under the sanitizers, folding would only make the compiler slow. */
#ifdef __SANITIZE_ADDRESS__
#define FOLDED
#else
#define FOLDED __attribute__((flatten))
#endif
#define FAULT() core_fault(__LINE__)
#define AT(array, index) ((array).data[checked(index, (array).length, __LINE__)])
#define CHAR_AT(text, index) ((int32_t)(text)->units[checked(index, (text)->length, __LINE__)])
#define js_remainder(a, b) js_remainder_at(a, b, __LINE__)
#define js_inline static inline __attribute__((always_inline))

js_inline int32_t checked(int32_t index, int32_t length, int line)
{
    if (__builtin_expect((uint32_t)index >= (uint32_t)length, 0)) core_fault(line);
    return index;
}

js_inline int32_t js_add(int32_t a, int32_t b) { return (int32_t)((uint32_t)a + (uint32_t)b); }
js_inline int32_t js_subtract(int32_t a, int32_t b) { return (int32_t)((uint32_t)a - (uint32_t)b); }
js_inline int32_t js_imul(int32_t a, int32_t b) { return (int32_t)((uint32_t)a * (uint32_t)b); }
js_inline int32_t js_divide(int32_t a, int32_t b) { return b == 0 ? 0 : b == -1 ? js_subtract(0, a) : a / b; }
js_inline int32_t js_shift_left(int32_t a, int32_t b) { return (int32_t)((uint32_t)a << (b & 31)); }
js_inline int32_t js_shift_right(int32_t a, int32_t b) { return a >> (b & 31); }
js_inline int32_t js_shift_unsigned(int32_t a, int32_t b) { return (int32_t)((uint32_t)a >> (b & 31)); }
js_inline int32_t js_min(int32_t a, int32_t b) { return a < b ? a : b; }
js_inline int32_t js_max(int32_t a, int32_t b) { return a > b ? a : b; }
js_inline int32_t js_abs(int32_t a) { return a < 0 ? -a : a; }
js_inline int32_t js_sign(int32_t a) { return (a > 0) - (a < 0); }
js_inline int32_t js_clz32(int32_t a) { return a == 0 ? 32 : __builtin_clz((uint32_t)a); }

js_inline int32_t js_remainder_at(int32_t a, int32_t b, int line)
{
    if (b == 0) core_fault(line);
    return b == -1 ? 0 : a % b;
}

/* A negative position counts from the end, and any position is clamped to the array. */
js_inline int32_t js_position(int32_t at, int32_t length) { return at < 0 ? js_max(length + at, 0) : js_min(at, length); }

js_inline void js_check_span(int32_t at, int32_t count, int32_t length)
{
    if (at < 0 || at > length - count) FAULT();
}

#define TYPED_ARRAY_METHODS(Array, Element)                                                             \
    static inline void Array##_fill(Array array, int32_t value, int32_t start, int32_t end)             \
    {                                                                                                   \
        end = js_position(end, array.length);                                                           \
        for (int32_t i = js_position(start, array.length); i < end; i++) array.data[i] = (Element)value; \
    }                                                                                                   \
    static inline void Array##_set(Array array, Array source, int32_t at)                               \
    {                                                                                                   \
        js_check_span(at, source.length, array.length);                                                 \
        __builtin_memmove(array.data + at, source.data, (size_t)source.length * sizeof(Element));       \
    }                                                                                                   \
    static inline void Array##_copyWithin(Array array, int32_t to, int32_t start, int32_t end)          \
    {                                                                                                   \
        to = js_position(to, array.length);                                                             \
        start = js_position(start, array.length);                                                       \
        const int32_t count = js_min(js_position(end, array.length) - start, array.length - to);        \
        if (count > 0) __builtin_memmove(array.data + to, array.data + start, (size_t)count * sizeof(Element)); \
    }                                                                                                   \
    js_inline int32_t Array##_pack(Array array, Int32Array words, int32_t at)                           \
    {                                                                                                   \
        js_check_span(at, array.length, words.length);                                                  \
        for (int32_t i = 0; i < array.length; i++) words.data[at + i] = array.data[i];                  \
        return at + array.length;                                                                       \
    }                                                                                                   \
    js_inline int32_t Array##_unpack(Array array, Int32Array words, int32_t at)                         \
    {                                                                                                   \
        js_check_span(at, array.length, words.length);                                                  \
        for (int32_t i = 0; i < array.length; i++) array.data[i] = (Element)words.data[at + i];         \
        return at + array.length;                                                                       \
    }

TYPED_ARRAY_METHODS(Int8Array, int8_t)
TYPED_ARRAY_METHODS(Uint8Array, uint8_t)
TYPED_ARRAY_METHODS(Int16Array, int16_t)
TYPED_ARRAY_METHODS(Uint16Array, uint16_t)
TYPED_ARRAY_METHODS(Int32Array, int32_t)
