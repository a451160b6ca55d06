/* JavaScript's meaning of the operations on which C would differ. */
#pragma once
#include "core-values.h"

/* These would be remarks on the TypeScript, which is free to say what is always true, or to recur without end. */
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wbool-compare"
#pragma GCC diagnostic ignored "-Waddress"
#pragma GCC diagnostic ignored "-Wimplicit-fallthrough"
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Wself-assign"
#pragma GCC diagnostic ignored "-Wparentheses-equality"
#pragma GCC diagnostic ignored "-Wswitch-outside-range"
#pragma GCC diagnostic ignored "-Woverflow"

#define UNUSED __attribute__((unused))
/* Under the sanitizers, folding would only make the compiler slow. */
#ifdef __SANITIZE_ADDRESS__
#define FOLDED
#else
#define FOLDED __attribute__((flatten))
#endif
#define FAULT() core_fault(__LINE__)
#define AT(array, index) ((array).data[checked(index, (array).length, __LINE__)])
#define LENGTH(array) ((array).length)
/* These three are for an array that lies inside its record. */
#define COUNT(items) ((int32_t)(sizeof(items) / sizeof *(items)))
#define INSIDE(items, index) ((items)[checked(index, COUNT(items), __LINE__)])
#define VIEW(Array, items) ((Array){items, COUNT(items)})
/* And these for a record, or a list of them, that lies inside another. */
#define ADDRESS(record) (&(record))
#define NESTED(records, index) (&INSIDE(records, index))
#define CAST(type, value) ((type)(value))
#define DISCARD(value) ((void)(value))
#define NOTHING ((void)0)
#define CHAR_AT(text, index) ((int32_t)(text)->units[checked(index, (text)->length, __LINE__)])
#define js_inline static inline __attribute__((always_inline))

/* A function as a value. It is cast back to its own type to be called. */
typedef void (*js_code)(void);
typedef struct { js_code code; void *frame; } js_callback;
#define CALL(type, code, ...) (((type)js_same_code(code))(__VA_ARGS__))
#define CALLBACK(code, frame) (&(const js_callback){code, frame})
js_inline js_code js_same_code(js_code code) { return code; }

/* A number or boolean that may be absent. An absent pointer is 0 for null, and 1 for undefined. */
typedef int64_t Maybe;
#define JS_NULL INT64_MIN
#define JS_UNDEFINED (INT64_MIN + 1)
#define ABSENCE_NUMBER(value) ((uint64_t)(value) - (uint64_t)JS_NULL)
#define ABSENCE_POINTER(value) ((uintptr_t)(value))
#define ABSENCE_ARRAY(value) ((uintptr_t)(value).data)
#define PRESENT(absence, value) ({ __auto_type js_value = (value); if (absence(js_value) <= 1) FAULT(); js_value; })
#define PRESENT_NUMBER(value) ((int32_t)PRESENT(ABSENCE_NUMBER, (Maybe)(value)))
#define PRESENT_POINTER(value) PRESENT(ABSENCE_POINTER, value)
#define PRESENT_ARRAY(value) PRESENT(ABSENCE_ARRAY, value)

js_inline bool js_is_within(int32_t index, int32_t length) { return (uint32_t)index < (uint32_t)length; }

js_inline int32_t checked(int32_t index, int32_t length, int line)
{
    if (__builtin_expect(!js_is_within(index, length), 0)) core_fault(line);
    return index;
}

js_inline int32_t js_number(bool flag) { return flag; }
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

#if defined __POPCNT__ || defined __aarch64__
js_inline int32_t js_count_bits(int32_t a) { return __builtin_popcount((uint32_t)a); }
#else
#define COUNTS_2(n) n, n + 1, n + 1, n + 2
#define COUNTS_4(n) COUNTS_2(n), COUNTS_2(n + 1), COUNTS_2(n + 1), COUNTS_2(n + 2)
#define COUNTS_6(n) COUNTS_4(n), COUNTS_4(n + 1), COUNTS_4(n + 1), COUNTS_4(n + 2)
#define COUNTS_8(n) COUNTS_6(n), COUNTS_6(n + 1), COUNTS_6(n + 1), COUNTS_6(n + 2)
#define COUNTS_10(n) COUNTS_8(n), COUNTS_8(n + 1), COUNTS_8(n + 1), COUNTS_8(n + 2)
#define COUNTS_12(n) COUNTS_10(n), COUNTS_10(n + 1), COUNTS_10(n + 1), COUNTS_10(n + 2)
static const uint8_t js_bit_counts[1 << 13] UNUSED = {COUNTS_12(0), COUNTS_12(1)};
/* Where the C compiler can see that the top six bits are clear, two look-ups are left. */
js_inline int32_t js_count_bits(int32_t a)
{
    uint32_t top = (uint32_t)a >> 26;
    return js_bit_counts[a & 8191] + js_bit_counts[(a >> 13) & 8191] + (__builtin_constant_p(top) && !top ? 0 : js_bit_counts[top]);
}
#endif

js_inline int32_t js_remainder(int32_t a, int32_t b)
{
    if (b == 0) FAULT();
    return b == -1 ? 0 : a % b;
}

js_inline int32_t js_trunc(int32_t a, int32_t b)
{
    if (b == 0) FAULT();
    return js_divide(a, b);
}

js_inline int32_t js_floor(int32_t a, int32_t b) { return js_trunc(a, b) - ((a ^ b) < 0 && js_remainder(a, b) != 0); }
js_inline int32_t js_ceil(int32_t a, int32_t b) { return js_trunc(a, b) + ((a ^ b) >= 0 && js_remainder(a, b) != 0); }

/* Results of up to 63 bits. Nearly all are small, and take the first branch of each of these. */
#define js_slow static __attribute__((noinline, cold, const, unused))
#define LIKELY(test) __builtin_expect(test, 1)
js_inline int32_t js_low(int64_t a) { return (int32_t)a; }
js_inline int64_t js_unsigned(int32_t a) { return (uint32_t)a; }
js_inline bool js_are_narrow(int64_t a, int64_t b) { return a == (int32_t)a && b == (int32_t)b; }
js_inline bool js_is_exact(int64_t a) { return (uint64_t)a + (UINT64_C(1) << 53) < UINT64_C(1) << 54; }

/* INT64_MIN stands for a result that is too large, or no number. */
js_slow int64_t js_slowly(int64_t a, char operation, int64_t b)
{
    const double x = (double)a, y = (double)b;
    const double result = operation == '+' ? x + y : operation == '*' ? x * y : x / y;
    if (!(result > -0x1p63 && result < 0x1p63)) return INT64_MIN;
    const int64_t whole = (int64_t)result;
    return whole - (operation == 'f' && (double)whole > result) + (operation == 'c' && (double)whole < result);
}

js_inline int64_t js_as_double(int64_t a, char operation, int64_t b)
{
    const int64_t result = js_slowly(a, operation, b);
    if (result == INT64_MIN) FAULT();
    return result;
}

js_inline int64_t js_wide_add(int64_t a, int64_t b)
{
    return LIKELY(js_is_exact(a) && js_is_exact(b) && js_is_exact(a + b)) ? a + b : js_as_double(a, '+', b);
}

js_inline int64_t js_wide_subtract(int64_t a, int64_t b) { return js_wide_add(a, -b); }

js_inline int64_t js_wide_multiply(int64_t a, int64_t b)
{
    const int64_t product = (int64_t)(int32_t)a * (int32_t)b;
    return LIKELY(js_are_narrow(a, b) && js_is_exact(product)) ? product : js_as_double(a, '*', b);
}

js_inline int64_t js_wide_remainder(int64_t a, int64_t b)
{
    if (b == 0) FAULT();
    return LIKELY(js_are_narrow(a, b)) ? js_remainder((int32_t)a, (int32_t)b) : a % b;
}

#define WIDE_QUOTIENT(name, operation)                                                                               \
    js_inline int64_t js_wide_##name(int64_t a, int64_t b)                                                           \
    {                                                                                                                \
        return LIKELY(js_are_narrow(a, b) && b != -1) ? js_##name((int32_t)a, (int32_t)b) : js_as_double(a, operation, b); \
    }
WIDE_QUOTIENT(floor, 'f')
WIDE_QUOTIENT(ceil, 'c')
WIDE_QUOTIENT(trunc, '/')
js_inline int64_t js_wide_divide(int64_t a, int64_t b) { return b == 0 ? 0 : js_wide_trunc(a, b); }

js_inline int32_t js_hash(int32_t hash, int32_t value) { return js_imul(js_shift_unsigned(hash, 27) ^ js_shift_left(hash, 5) ^ value, 0x2c1b3c6d); }

static inline int32_t String_hash(int32_t hash, const String *text)
{
    for (int32_t i = 0; i < text->length; i++) hash = js_hash(hash, text->units[i]);
    return hash;
}

/* For a program whose platform passes it strings of its own. */
static inline bool js_same_text(const String *a, const String *b)
{
    if (a == b || ABSENCE_POINTER(a) <= 1 || ABSENCE_POINTER(b) <= 1) return a == b;
    int32_t at = 0;
    while (at < a->length && at < b->length && a->units[at] == b->units[at]) at++;
    return at == a->length && at == b->length;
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
    static inline bool Array##_differs(Array a, Array b)                                                \
    {                                                                                                   \
        for (int32_t i = 0; i < a.length && i < b.length; i++)                                          \
            if (a.data[i] != b.data[i]) return true;                                                    \
        return a.length != b.length;                                                                    \
    }                                                                                                   \
    static inline int32_t Array##_hash(int32_t hash, Array array)                                       \
    {                                                                                                   \
        for (int32_t i = 0; i < array.length; i++) hash = js_hash(hash, array.data[i]);                 \
        return hash;                                                                                    \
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
