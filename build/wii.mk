# Builds boot.dol with devkitPPC's own rules. The top Makefile runs this in dist/wii.
include $(DEVKITPPC)/wii_rules

VPATH := $(ROOT)/src/platform/wii $(ROOT)/dist/c
DEPSDIR := .
LD := $(CC)

INCLUDES := -I$(ROOT)/dist/c -isystem $(LIBOGC_INC) $(foreach folder,$(PORTLIBS),-isystem $(folder)/include)
CFLAGS := -std=gnu11 -O2 -Wall -Wextra -Werror $(MACHDEP) $(INCLUDES)
# remote-faults.c and no-fonts.c take these calls.
LDFLAGS := $(MACHDEP) -Wl,--wrap=__lwp_wkspace_init,--wrap=CONF_SaveChanges,--wrap=GRRLIB_InitTTF,--wrap=GRRLIB_ExitTTF
LIBPATHS := -L$(LIBOGC_LIB) $(foreach folder,$(PORTLIBS),-L$(folder)/lib)
LIBS := -lgrrlib -lpngu `$(PREFIX)pkg-config freetype2 libpng libjpeg --libs` -lfat -lasnd -lwiiuse -lbte -logc -lm

OBJECTS := core.o $(notdir $(patsubst %.c,%.o,$(wildcard $(ROOT)/src/platform/wii/*.c)))

.DEFAULT_GOAL := boot.dol
boot.dol: boot.elf
boot.elf: $(OBJECTS)

-include $(OBJECTS:.o=.d)
