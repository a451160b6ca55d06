/* The values that pass between the core and a platform. */
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct { const uint16_t *units; int32_t length; } String;
typedef struct { int8_t *data; int32_t length; } Int8Array;
typedef struct { uint8_t *data; int32_t length; } Uint8Array;
typedef struct { int16_t *data; int32_t length; } Int16Array;
typedef struct { uint16_t *data; int32_t length; } Uint16Array;
typedef struct { int32_t *data; int32_t length; } Int32Array;

/* The platform defines this. It is called where C cannot go on as JavaScript would, with the line of the TypeScript. */
_Noreturn void core_fault(int line);
/* The file of that line. */
const char *core_fault_file(void);
