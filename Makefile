ARCH ?= native
BUILD ?= build/$(ARCH)
CFLAGS ?= -O2
ARCH_FLAGS_native = -march=native
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla
ALL_CFLAGS = -std=c17 -D_GNU_SOURCE -pthread -Ilib $(ARCH_FLAGS_$(ARCH)) $(WARNINGS) $(CFLAGS)

TABLE_MAKER = lib/board/make_tables.c
LIB_SOURCES = $(filter-out $(TABLE_MAKER),$(wildcard lib/*/*.c))
LIB_OBJECTS = $(LIB_SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/tables.o
SRC_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/*.c src/*/*.c))
COMMANDS = $(patsubst cmd/%.c,bin/%,$(wildcard cmd/*.c))

all: $(BUILD)/libfairykit.a $(COMMANDS)

bin/%: $(BUILD)/cmd/%.o $(BUILD)/libcommands.a $(BUILD)/libfairykit.a
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^

$(BUILD)/libfairykit.a: $(LIB_OBJECTS)
$(BUILD)/libcommands.a: $(SRC_OBJECTS)
$(BUILD)/%.a:
	$(RM) $@ && $(AR) rcs $@ $^

$(BUILD)/cmd/%.o $(BUILD)/src/%.o: ALL_CFLAGS += -Isrc
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/tables.o: $(BUILD)/tables.c
	$(CC) $(ALL_CFLAGS) -c -o $@ $<

$(BUILD)/tables.c: $(TABLE_MAKER) lib/board/tables.h
	@mkdir -p $(@D)
	$(CC) $(ALL_CFLAGS) -o $(BUILD)/make_tables $<
	$(BUILD)/make_tables > $@

clean:
	$(RM) -r bin build

-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d)
.SECONDARY:
.DELETE_ON_ERROR:
.PHONY: all clean
