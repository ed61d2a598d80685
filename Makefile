# make [ARCH=portable] [CC=clang] [SANITIZE=address,undefined] [BUILD=directory] [TARGET]
#
# This file keeps to GNU make 3.81, which macOS has. To cross-compile, give CC and CC_FOR_BUILD,
# and to run the tests EMULATOR too.
#
#   all, demo                         bin/ and the library; then three problems and a game
#   test [TESTS=...]                  the library's property tests and the commands' bats files
#   test-browser, test-install, lint  the rest of what .ci/run checks
#   bench [ROWS=pattern], fuzz        see tests/bench/run and tests/fuzz/fuzz.mk
#   fit, estimates                    see tests/fit/run.sh
#   install, uninstall, dist, clean

ARCH ?= native
BUILD ?= build/$(ARCH)
CFLAGS ?= -O2
CC_FOR_BUILD ?= $(CC)

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
PROGRAM_PREFIX ?= fk-

BATS_VERSION = 1.11.1
VERSION = $(shell sed -n 's/^.define FK_VERSION "\(.*\)"/\1/p' lib/fairykit.h)

# ---- Flags. CC, CPPFLAGS, CFLAGS, LDFLAGS and LDLIBS are the user's, and come last. ----

ifeq ($(filter native portable,$(ARCH)),)
$(error ARCH must be native or portable; other processor flags go in CFLAGS)
endif
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
IS_MAC = $(findstring darwin,$(MACHINE))$(findstring macos,$(MACHINE))
# Only x86 has paths of its own. Tuned for Zen, gcc 12 spills into vector registers, which costs the
# searches up to a tenth.
ARCH_FLAGS_native = $(if $(filter x86_64%,$(MACHINE)),-march=native -mtune=generic)
# The archive may go into a shared object.
PIC = -fPIC $(if $(IS_MAC),,-fno-semantic-interposition)
ICONV ?= $(if $(IS_MAC),-liconv)
# Constants are enums here, and a recent clang would have each cast where it meets a double.
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wvla $(if $(IS_MAC),-Wno-enum-float-conversion)
# A game takes ten times as long to compile sanitized if it is specialised, so only chess is.
SANITIZER_FLAGS = -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -g1 \
	$(if $(filter %/variants/chess.o,$@),,-DFK_UNSPECIALISED)
LANGUAGE = -std=c17 -D_GNU_SOURCE -Ilib
ALL_CFLAGS = $(LANGUAGE) $(INCLUDES) -pthread $(PIC) $(ARCH_FLAGS_$(ARCH)) $(WARNINGS) \
	$(if $(SANITIZE),$(SANITIZER_FLAGS)) $(CPPFLAGS) $(CFLAGS)
COMPILE = $(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $(filter %.o %.a,$^) $(LIBM) $(ICONV) $(LDLIBS)

# For another processor, each program is a script that runs it under EMULATOR.
ifdef EMULATOR
LINK += && mv $@ $@.foreign && \
	echo 'exec $(EMULATOR) -0 "$$0" "$(abspath $@).foreign" "$$@"' | sed '1i\#!/bin/sh' >$@ && chmod +x $@
endif

$(BUILD)/cmd/%.o $(BUILD)/src/%.o $(BUILD)/assets/%.o: INCLUDES = -Isrc
$(BUILD)/tests/%.o: INCLUDES = -Isrc -Itests/lib

# The other commands start sooner without it.
$(BUILD)/bin/analyse $(BUILD)/bin/play: LIBM = -lm
$(BUILD)/tests/fit/%: LIBM = -lm

# ---- Files ----

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(1)))
quoted = '$(subst ','\'',$(1))'

TABLE_MAKER = lib/board/make_tables.c
LIB_OBJECTS = $(call objects,$(filter-out $(TABLE_MAKER),$(wildcard lib/*/*.c lib/*/*/*.c))) \
	$(if $(wildcard $(TABLE_MAKER)),$(BUILD)/tables.o)
ASSETS = $(patsubst src/render/%,$(BUILD)/%.o,$(sort $(wildcard src/render/assets/*)))
SRC_OBJECTS = $(call objects,$(wildcard src/*.c src/*/*.c)) $(ASSETS)
SUPPORT_OBJECTS = $(call objects,$(wildcard tests/lib/support/*.c))
ARCHIVES = $(BUILD)/libcommands.a $(BUILD)/libfairykit.a

COMMANDS = $(sort $(patsubst cmd/%.c,%,$(wildcard cmd/*.c)))
TEST_PROGRAMS = $(patsubst %.c,$(BUILD)/%,$(sort $(wildcard tests/lib/*.c)))
BENCH_TOOLS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/bench/*.c))
FIT_TOOLS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fit/*.c))
TESTS ?= $(TEST_PROGRAMS) $(sort $(wildcard tests/*.bats))

all: $(BUILD)/libfairykit.a $(COMMANDS:%=bin/%)

# $(call remember,FILE,VARIABLE): FILE holds the variable's value, and is out of date when it differs.
define remember
ifneq ($$(strip $$(shell cat $(1) 2>/dev/null)),$$(strip $$($(2))))
.PHONY: $(1)
endif
$(1):
	@mkdir -p $$(@D) && echo $$(call quoted,$$($(2))) >$$@
endef

COMPILE_FLAGS := $(CC) $(ALL_CFLAGS)
LINK_FLAGS := $(LDFLAGS) $(LDLIBS)
MEMBERS := $(LIB_OBJECTS) $(SRC_OBJECTS) $(SUPPORT_OBJECTS)
$(eval $(call remember,$(BUILD)/compile-flags,COMPILE_FLAGS))
$(eval $(call remember,$(BUILD)/link-flags,LINK_FLAGS))
$(eval $(call remember,$(BUILD)/members,MEMBERS))
$(eval $(call remember,build/in-bin,BUILD))

# ---- Building ----

bin/%: $(BUILD)/bin/% build/in-bin
	@mkdir -p $(@D) && cp -f $< $@

$(BUILD)/bin/%: $(BUILD)/cmd/%.o $(ARCHIVES) $(BUILD)/link-flags
	@mkdir -p $(@D)
	$(LINK)

$(TEST_PROGRAMS) $(BENCH_TOOLS) $(FIT_TOOLS): %: %.o $(BUILD)/libsupport.a $(ARCHIVES) \
		$(BUILD)/link-flags
	$(LINK)

$(BUILD)/libfairykit.a: $(LIB_OBJECTS)
$(BUILD)/libcommands.a: $(SRC_OBJECTS)
$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
$(BUILD)/%.a: $(BUILD)/members
	@$(RM) $@ && $(AR) qcs $@ $(filter %.o,$^)

$(BUILD)/%.o: %.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/tables.o $(ASSETS): %.o: %.c $(BUILD)/compile-flags
	$(COMPILE)

$(BUILD)/tables.c: $(TABLE_MAKER) $(wildcard lib/board/*.h) $(BUILD)/compile-flags
	$(CC_FOR_BUILD) $(LANGUAGE) $(ARCH_FLAGS_$(ARCH)) $(WARNINGS) -O1 -o $(BUILD)/make_tables $<
	$(BUILD)/make_tables >$@

$(BUILD)/assets/%.c: src/render/assets/%
	@mkdir -p $(@D)
	@{ echo '#include "render/assets.h"'; \
	  echo 'const unsigned char asset_$(subst .,_,$*)[] = {'; \
	  od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo '0};'; } >$@

-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)

# ---- Trying ----

FETCHED_BATS = build/bats/node_modules/bats/bin/bats
BATS ?= $(or $(shell command -v bats),$(FETCHED_BATS))
RUN_TESTS = FAIRYKIT_BIN=$(call quoted,$(abspath $(BUILD)/bin)) SANITIZE=$(SANITIZE) \
	EMULATOR=$(call quoted,$(EMULATOR)) BATS=$(call quoted,$(BATS)) tests/run

$(FETCHED_BATS):
	npm install --prefix build/bats --no-audit --no-fund --ignore-scripts bats@$(BATS_VERSION)

test test-browser test-install: $(filter $(FETCHED_BATS),$(BATS))

$(BUILD)/tests/failing_malloc.so: tests/failing_malloc.c $(BUILD)/compile-flags
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(WARNINGS) $(CFLAGS) -shared -fPIC -o $@ $< -ldl

test: all $(BUILD)/tests/failing_malloc.so $(filter $(TEST_PROGRAMS),$(TESTS))
	@$(RUN_TESTS) $(TESTS)

test-browser: all $(BUILD)/tests/bench/random_games
	@$(RUN_TESTS) tests/browser/*.bats

test-install:
	@$(RUN_TESTS) tests/install/*.bats

demo: all
	@bin/solve --diagram testdata/problems/falcon-hunter.epd
	@echo && bin/convert --game 1 testdata/self-play/games.pgn
	@bin/convert --game 1 --to text testdata/self-play/games.pgn

bench: all $(BENCH_TOOLS)
	@FAIRYKIT_BIN=$(call quoted,$(abspath $(BUILD)/bin)) BUILD=$(BUILD) tests/bench/run

fit estimates: all $(FIT_TOOLS)
	@PATH=$(call quoted,$(abspath $(BUILD)/bin):$(abspath $(BUILD)/tests/fit)):$$PATH tests/fit/run.sh $@

-include tests/fuzz/fuzz.mk

# ---- Linting. Each file of C is a target too: make tidy/src/pool.c ----

C_FILES := $(shell find cmd lib src tests -name '*.[ch]')
SCRIPTS = .ci/run cmd/completion.bash tests/run tests/bench/run $(shell find tests -name '*.sh')
BATS_FILES = $(shell find tests -name '*.bats' -o -name '*.bash' ! -path 'tests/bench/*')
PAGES = $(sort $(wildcard man/*.[1-9]))
TIDY_TARGETS = $(patsubst %,tidy/%,$(filter %.c,$(C_FILES)))
LINT_FLAGS = $(LANGUAGE) -Isrc -Itests/lib $(ARCH_FLAGS_$(ARCH)) $(WARNINGS)

lint: lint-warnings lint-format lint-scripts lint-manual $(TIDY_TARGETS)

lint-warnings:
	@status=0; for compiler in gcc clang; do $$compiler -fsyntax-only -Werror $(LINT_FLAGS) \
		$(filter %.c,$(C_FILES)) || status=1; done; exit $$status

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

# In the tests shellcheck sees neither what bats sets (SC2154) nor what it calls (SC2317).
lint-scripts:
	@shellcheck --external-sources --check-sourced $(SCRIPTS)
	@shellcheck --external-sources --shell=bash --exclude=SC2154,SC2317 $(BATS_FILES)

# The pages name one another, and mandoc cannot find those that are not installed.
lint-manual:
	@! mandoc -Tlint $(PAGES) 2>&1 | grep -v 'STYLE: referenced manual not found'

$(TIDY_TARGETS): tidy/%:
	@clang-tidy --quiet $* -- $(LINT_FLAGS) -DFK_UNSPECIALISED -fno-caret-diagnostics

# ---- Installing ----

INSTALL ?= install
NAME_PAGE = sed -E "$$(sed -e 's/@PREFIX@/$(PROGRAM_PREFIX)/' \
	-e "s/@CAPITAL_PREFIX@/$$(echo '$(PROGRAM_PREFIX)' | tr a-z A-Z)/" man/prefix.sed)"

# Where each page goes, under MANDIR.
section_of = man$(subst .,,$(suffix $(1)))
prefix_of = $(if $(filter $(COMMANDS:%=man/%.1),$(1)),$(PROGRAM_PREFIX))
installed_page = "$(DESTDIR)$(MANDIR)/$(call section_of,$(1))/$(call prefix_of,$(1))$(notdir $(1))"

# $(call install_output,COMMAND,FILE) installs what a shell command prints.
define install_output
$(INSTALL) -d "$$(dirname $(2))" && $(RM) $(2) && $(1) >$(2) && chmod 644 $(2)

endef

PC_FILE = printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' \
	'Name: fairykit' 'Description: Rules, notation, perft and problem solving for chess variants' \
	'Version: $(VERSION)' 'Cflags: -I"$${includedir}"' 'Libs: -L"$${libdir}" -lfairykit -pthread'

install: $(BUILD)/libfairykit.a $(COMMANDS:%=$(BUILD)/bin/%)
	$(INSTALL) -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(LIBDIR)" "$(DESTDIR)$(INCLUDEDIR)/fairykit"
	for name in $(COMMANDS); do \
		$(INSTALL) $(BUILD)/bin/$$name "$(DESTDIR)$(BINDIR)/$(PROGRAM_PREFIX)$$name" || exit; done
	$(INSTALL) -m 644 $(BUILD)/libfairykit.a "$(DESTDIR)$(LIBDIR)"
	$(INSTALL) -m 644 lib/fairykit.h "$(DESTDIR)$(INCLUDEDIR)"
	$(INSTALL) -m 644 lib/fairykit/*.h "$(DESTDIR)$(INCLUDEDIR)/fairykit"
	@$(call install_output,$(PC_FILE),"$(DESTDIR)$(LIBDIR)/pkgconfig/fairykit.pc")
	@$(foreach page,$(PAGES),$(call install_output,$(NAME_PAGE) $(page),$(call installed_page,$(page))))
	@$(foreach name,$(COMMANDS:%=$(PROGRAM_PREFIX)%),$(call install_output,\
		sed s/@COMMAND@/$(name)/ cmd/completion.bash,"$(DESTDIR)$(COMPLETIONDIR)/$(name)"))

uninstall:
	$(RM) $(COMMANDS:%="$(DESTDIR)$(BINDIR)/$(PROGRAM_PREFIX)%")
	$(RM) $(COMMANDS:%="$(DESTDIR)$(COMPLETIONDIR)/$(PROGRAM_PREFIX)%")
	$(RM) $(foreach page,$(PAGES),$(call installed_page,$(page)))
	$(RM) -r "$(DESTDIR)$(INCLUDEDIR)/fairykit"
	$(RM) "$(DESTDIR)$(INCLUDEDIR)/fairykit.h" "$(DESTDIR)$(LIBDIR)/libfairykit.a" \
		"$(DESTDIR)$(LIBDIR)/pkgconfig/fairykit.pc"

DIST_FILES = $(wildcard .ci .clang-format .clang-tidy .gitignore .shellcheckrc CHANGELOG.md \
	README.md) Makefile cmd lib man src testdata tests

dist:
	@$(RM) -r build/fairykit-$(VERSION) && mkdir -p build/fairykit-$(VERSION)
	cp -pR $(DIST_FILES) build/fairykit-$(VERSION)
	COPYFILE_DISABLE=1 tar -czf build/fairykit-$(VERSION).tar.gz -C build fairykit-$(VERSION)
	@$(RM) -r build/fairykit-$(VERSION)

clean:
	$(RM) -r bin build

MAKEFLAGS += --no-builtin-rules
.SECONDARY: $(COMMANDS:%=$(BUILD)/cmd/%.o) $(COMMANDS:%=$(BUILD)/bin/%) $(ASSETS:.o=.c)
.DELETE_ON_ERROR:
.PHONY: all test test-browser test-install demo bench fit estimates install uninstall dist clean
.PHONY: lint lint-warnings lint-format lint-scripts lint-manual $(TIDY_TARGETS)
