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
#pragma GCC diagnostic ignored "-Wint-in-bool-context"
#pragma GCC diagnostic ignored "-Wbool-operation"
#pragma GCC diagnostic ignored "-Wmisleading-indentation"
/* And these on paths that are proved not to be taken, by more than the C compiler can see. */
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#pragma GCC diagnostic ignored "-Waggressive-loop-optimizations"
#pragma GCC diagnostic ignored "-Wnonnull"

#define UNUSED __attribute__((unused))
/* Under the sanitizers, folding would only make the compiler slow. */
#ifdef __SANITIZE_ADDRESS__
#define FOLDED
#undef CORE_AUDIT
#define CORE_AUDIT
#else
#define FOLDED __attribute__((flatten))
#endif
#define LIKELY(test) __builtin_expect(test, 1)
/* A place is a file's number and a line. An index that is proved to be inside its array has none. */
#define HERE(line) (JS_FILE << 20 | (line))
#define PROVED (-1)
#define AT(array, index, place) ((array).data[checked(index, (array).length, place)])
#define LENGTH(array) ((array).length)
/* These three are for an array that lies inside its record. */
#define COUNT(items) ((int32_t)(sizeof(items) / sizeof *(items)))
#define INSIDE(items, index, place) ((items)[checked(index, COUNT(items), place)])
#define VIEW(Array, items) ((Array){items, COUNT(items)})
/* And these for a record, or a list of them, that lies inside another. */
#define ADDRESS(record) (&(record))
#define NESTED(records, index, place) (&INSIDE(records, index, place))
#define CAST(type, value) ((type)(value))
#define DISCARD(value) ((void)(value))
#define NOTHING ((void)0)
#define CHAR_AT(text, index, place) ((int32_t)(text)->units[checked(index, (text)->length, place)])
#define js_inline static inline __attribute__((always_inline))

static int js_stopped_in;

static __attribute__((noinline, cold, unused)) _Noreturn void js_stop(int place)
{
    js_stopped_in = place >> 20;
    core_fault(place & 0xfffff);
}

js_inline void js_unreachable(int place) { js_stop(place); }

/* In bytes: how much stack recursion may use. A Wii's main thread has 128 KiB, and a computer's 8 MiB. */
#ifndef CORE_STACK
#ifdef GEKKO
#define CORE_STACK (64 << 10)
#else
#define CORE_STACK (4 << 20)
#endif
#endif
static uintptr_t js_stack_end UNUSED;
#define MEASURE_STACK() (js_stack_end = (uintptr_t)__builtin_frame_address(0) - CORE_STACK)
/* The address sanitizer may keep locals elsewhere. */
#ifdef __SANITIZE_ADDRESS__
#define STACK_AT(local) __builtin_frame_address(0)
#else
#define STACK_AT(local) (&(local))
#endif
/* The clean-up keeps a last call from becoming a jump, which would never end where JavaScript runs out of stack. */
js_inline void js_keep_frame(char *mark UNUSED) { __asm__ volatile(""); }
#define CHECK_STACK(place) char js_mark __attribute__((cleanup(js_keep_frame))); if (!LIKELY((uintptr_t)STACK_AT(js_mark) > js_stack_end)) js_stop(place)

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
#define PRESENT_POINTER(value, place) js_present((const void *)(value), place)
#define PRESENT_ARRAY(value, place) ({ __auto_type js_value = (value); PRESENT_POINTER(js_value.data, place); js_value; })

js_inline int32_t PRESENT_NUMBER(Maybe value, int place)
{
    if (!LIKELY(ABSENCE_NUMBER(value) > 1)) js_stop(place);
    return (int32_t)value;
}

js_inline void *js_present(const void *value, int place)
{
    if (!LIKELY(ABSENCE_POINTER(value) > 1)) js_stop(place);
    return (void *)value;
}

js_inline bool js_is_within(int32_t index, int32_t length) { return (uint32_t)index < (uint32_t)length; }

/* With CORE_AUDIT, a proof that is wrong traps. */
js_inline int32_t checked(int32_t index, int32_t length, int place)
{
#ifdef CORE_AUDIT
    if (place == PROVED && !js_is_within(index, length)) __builtin_trap();
#endif
    if (place != PROVED && !LIKELY(js_is_within(index, length))) js_stop(place);
    return index;
}

#define CHECKED(name, builtin)                                            \
    js_inline int32_t js_checked_##name(int32_t a, int32_t b, int place)  \
    {                                                                     \
        int32_t result;                                                   \
        if (!LIKELY(!builtin(a, b, &result))) js_stop(place);             \
        return result;                                                    \
    }
CHECKED(add, __builtin_add_overflow)
CHECKED(subtract, __builtin_sub_overflow)
CHECKED(multiply, __builtin_mul_overflow)
js_inline int32_t js_checked_abs(int32_t a, int place) { return a < 0 ? js_checked_subtract(0, a, place) : a; }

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
/* Weak, so that PowerPC code does not reach it from a distant section anchor, at an instruction more each time. */
__attribute__((weak)) const uint8_t js_bit_counts[1 << 13] = {COUNTS_12(0), COUNTS_12(1)};
/* Where the C compiler can see that the top six bits are clear, two look-ups are left. */
js_inline int32_t js_count_bits(int32_t a)
{
    uint32_t top = (uint32_t)a >> 26;
    return js_bit_counts[a & 8191] + js_bit_counts[(a >> 13) & 8191] + (__builtin_constant_p(top) && !top ? 0 : js_bit_counts[top]);
}
#endif

js_inline int32_t js_not(int32_t a) { return ~a; }

/* For a divisor that is positive; and for the first two, a dividend that is not negative. */
js_inline int32_t js_natural_quotient(uint32_t a, uint32_t b) { return (int32_t)(a / b); }
js_inline int32_t js_natural_remainder(uint32_t a, uint32_t b) { return (int32_t)(a % b); }
js_inline int32_t js_plain_quotient(int32_t a, int32_t b) { return a / b; }
js_inline int32_t js_plain_remainder(int32_t a, int32_t b) { return a % b; }

js_inline int32_t js_remainder(int32_t a, int32_t b, int place)
{
    if (b == 0) js_stop(place);
    return b == -1 ? 0 : a % b;
}

js_inline int32_t js_trunc(int32_t a, int32_t b, int place)
{
    if (b == 0) js_stop(place);
    return b == -1 ? js_checked_subtract(0, a, place) : a / b;
}

js_inline int32_t js_floor(int32_t a, int32_t b, int place) { return js_trunc(a, b, place) - ((a ^ b) < 0 && js_remainder(a, b, place) != 0); }
js_inline int32_t js_ceil(int32_t a, int32_t b, int place) { return js_trunc(a, b, place) + ((a ^ b) >= 0 && js_remainder(a, b, place) != 0); }

/* Results of up to 63 bits. Nearly all are small, and take the first branch of each of these. */
#define js_slow static __attribute__((noinline, cold, const, unused))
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

js_inline int64_t js_as_double(int64_t a, char operation, int64_t b, int place)
{
    const int64_t result = js_slowly(a, operation, b);
    if (result == INT64_MIN) js_stop(place);
    return result;
}

js_inline int32_t js_narrow(int64_t a, int place)
{
    if (!LIKELY(a == (int32_t)a)) js_stop(place);
    return (int32_t)a;
}

/* For results that JavaScript would not round. */
js_inline int64_t js_exact_add(int64_t a, int64_t b) { return a + b; }
js_inline int64_t js_exact_subtract(int64_t a, int64_t b) { return a - b; }
js_inline int64_t js_exact_multiply(int64_t a, int64_t b) { return a * b; }
js_inline int64_t js_exact_min(int64_t a, int64_t b) { return a < b ? a : b; }
js_inline int64_t js_exact_max(int64_t a, int64_t b) { return a > b ? a : b; }
js_inline int64_t js_exact_abs(int64_t a) { return a < 0 ? -a : a; }
js_inline int32_t js_sign_of_wide(int64_t a) { return (a > 0) - (a < 0); }

js_inline int64_t js_wide_add(int64_t a, int64_t b, int place)
{
    return LIKELY(js_is_exact(a) && js_is_exact(b) && js_is_exact(a + b)) ? a + b : js_as_double(a, '+', b, place);
}

js_inline int64_t js_wide_subtract(int64_t a, int64_t b, int place) { return js_wide_add(a, -b, place); }

js_inline int64_t js_wide_multiply(int64_t a, int64_t b, int place)
{
    const int64_t product = (int64_t)(int32_t)a * (int32_t)b;
    return LIKELY(js_are_narrow(a, b) && js_is_exact(product)) ? product : js_as_double(a, '*', b, place);
}

js_inline int64_t js_wide_remainder(int64_t a, int64_t b, int place)
{
    if (b == 0) js_stop(place);
    return LIKELY(js_are_narrow(a, b)) ? js_remainder((int32_t)a, (int32_t)b, place) : a % b;
}

#define WIDE_QUOTIENT(name, operation)                                                                  \
    js_inline int64_t js_wide_##name(int64_t a, int64_t b, int place)                                   \
    {                                                                                                   \
        if (LIKELY(js_are_narrow(a, b) && b != -1)) return js_##name((int32_t)a, (int32_t)b, place);    \
        return js_as_double(a, operation, b, place);                                                    \
    }
WIDE_QUOTIENT(floor, 'f')
WIDE_QUOTIENT(ceil, 'c')
WIDE_QUOTIENT(trunc, '/')
js_inline int64_t js_wide_divide(int64_t a, int64_t b, int place) { return b == 0 ? 0 : js_wide_trunc(a, b, place); }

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

js_inline void js_check_span(int32_t at, int32_t count, int32_t length, int place)
{
    if (at < 0 || at > length - count) js_stop(place);
}

#define TYPED_ARRAY_METHODS(Array, Element)                                                             \
    static inline void Array##_fill(Array array, int32_t value, int32_t start, int32_t end)             \
    {                                                                                                   \
        end = js_position(end, array.length);                                                           \
        for (int32_t i = js_position(start, array.length); i < end; i++) array.data[i] = (Element)value; \
    }                                                                                                   \
    static inline void Array##_set(Array array, Array source, int32_t at, int place)                    \
    {                                                                                                   \
        js_check_span(at, source.length, array.length, place);                                          \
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
    js_inline int32_t Array##_pack(Array array, Int32Array words, int32_t at, int place)                \
    {                                                                                                   \
        js_check_span(at, array.length, words.length, place);                                           \
        for (int32_t i = 0; i < array.length; i++) words.data[at + i] = array.data[i];                  \
        return at + array.length;                                                                       \
    }                                                                                                   \
    js_inline int32_t Array##_unpack(Array array, Int32Array words, int32_t at, int place)              \
    {                                                                                                   \
        js_check_span(at, array.length, words.length, place);                                           \
        for (int32_t i = 0; i < array.length; i++) array.data[i] = (Element)words.data[at + i];         \
        return at + array.length;                                                                       \
    }

TYPED_ARRAY_METHODS(Int8Array, int8_t)
TYPED_ARRAY_METHODS(Uint8Array, uint8_t)
TYPED_ARRAY_METHODS(Int16Array, int16_t)
TYPED_ARRAY_METHODS(Uint16Array, uint16_t)
TYPED_ARRAY_METHODS(Int32Array, int32_t)
