/* Steps round two faults in libogc 3's handling of remotes. The linker sends these calls here: see wii.mk. */
#include <gccore.h>

#include "platform.h"

/* Each remote takes 19 KB of libogc's workspace. It has 64 KB, so the fourth remote would never finish connecting. */
#define WORKSPACE (256 * 1024)

void __real___lwp_wkspace_init(u32 size);

void __wrap___lwp_wkspace_init(u32 size)
{
    __real___lwp_wkspace_init(size > WORKSPACE ? size : WORKSPACE);
}

/*
 * libogc writes the console's settings whenever a remote connects. In Dolphin, any remote that is still being set up
 * then stalls for good, without its expansion or pointer. So the settings are written as we leave.
 */
static volatile bool leaving;
static volatile bool put_off;

s32 __real_CONF_SaveChanges(void) __attribute__((weak));

s32 __wrap_CONF_SaveChanges(void)
{
    if (leaving) return __real_CONF_SaveChanges();
    put_off = true;
    return 0;
}

void save_remote_settings(void)
{
    leaving = true;
    if (put_off) __real_CONF_SaveChanges();
}
