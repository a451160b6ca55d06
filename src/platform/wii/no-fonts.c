/*
 * GRRLIB starts FreeType for its TrueType text, which the core never uses. The linker sends those two calls here, and
 * so leaves FreeType out: see wii.mk.
 */
int __wrap_GRRLIB_InitTTF(void)
{
    return 0;
}

void __wrap_GRRLIB_ExitTTF(void)
{
}
