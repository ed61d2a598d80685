# make fuzz [FUZZ_SECONDS=600] [FUZZERS='fen pgn'] runs each libFuzzer target in turn; with -j,
# several at once. It needs clang. A target's corpus, log and findings are in build/fuzz/NAME/.

FUZZ_SECONDS ?= 600
FUZZERS ?= $(sort $(basename $(notdir $(wildcard tests/fuzz/*.c))))
FUZZ_CFLAGS ?= -O1 -DFK_UNSPECIALISED
FUZZ_RUNS = $(FUZZERS:%=fuzz-%)

fuzz: fuzzers
	@$(MAKE) --no-print-directory --keep-going $(FUZZ_RUNS)

fuzzers:
	@$(MAKE) --no-print-directory BUILD=build/fuzz CC=clang CFLAGS=$(call quoted,$(FUZZ_CFLAGS)) \
		SANITIZE=fuzzer-no-link,address,undefined $(FUZZERS:%=build/fuzz/%/fuzzer)

$(FUZZ_RUNS): fuzz-%:
	@tests/fuzz/run.sh $* $(FUZZ_SECONDS)

# Tracing the kernel's comparisons of square sets would take most of the time, and guide nothing.
build/fuzz/lib/variants/%.o: private SANITIZER_FLAGS += -fno-sanitize-coverage=trace-cmp

FUZZ_SUPPORT = $(call objects,$(wildcard tests/fuzz/support/*.c))

$(FUZZERS:%=$(BUILD)/%/fuzzer): $(BUILD)/%/fuzzer: $(BUILD)/tests/fuzz/%.o $(FUZZ_SUPPORT) $(ARCHIVES)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer

.PHONY: fuzz fuzzers $(FUZZ_RUNS)
