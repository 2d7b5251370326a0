# make            build $(BUILD)/termgames
# make play       install what is missing, build, and play
# make check      install what is missing, and run the tests
# make install    and uninstall; PREFIX and DESTDIR are honoured
# make bench      the figures; BENCH=name picks one benchmark
# make fuzz       FUZZ_SECONDS for each reader; FUZZ=name picks one
# make lint       formatting, static analysis, strict warnings and the manual; make format mends

BUILD ?= build
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
PKG_CONFIG ?= pkg-config
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

CFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings -Wvla -Wundef \
	-Wformat=2
HARDENING ?= -fstack-protector-strong -fPIE $(if $(filter-out -O0,$(filter -O%,$(CFLAGS))), \
	$(if $(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),,-U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2))
LINK_HARDENING ?= -pie -Wl,-z,relro,-z,now

LANGUAGE = -std=c17 -Iinclude
POSIX = -D_XOPEN_SOURCE=700
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS ?= $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncursesw)
CHECK_LIBS ?= $(shell $(PKG_CONFIG) --libs check)
VTERM_LIBS ?= $(shell $(PKG_CONFIG) --libs vterm)
LIBS = -pthread -lm $(LDLIBS)
LINK = $(CC) $(CFLAGS) $(LINK_HARDENING) $(LDFLAGS) -o $@

under = $(sort $(wildcard $(1)/*.$(2) $(1)/*/*.$(2) $(1)/*/*/*.$(2) $(1)/*/*/*/*.$(2)))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

SOURCES := $(call under,src,c)
TEST_SOURCES := $(call under,tests,c)
HEADERS := $(call under,include,h) $(call under,tests,h)
PAGES := $(wildcard man/*.[567])
PROGRAM = $(BUILD)/termgames

# The algorithms are a library of their own, so that their tests link with nothing else.
ALGO = $(BUILD)/libalgo.a
REST = $(BUILD)/libtermgames.a

.PHONY: all play check test install uninstall bench fuzz run-fuzzers lint format clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

$(PROGRAM): $(call objects,src/main.c) $(REST) $(ALGO)
	$(LINK) $^ $(CURSES_LIBS) $(LIBS)

$(ALGO): $(call objects,$(filter src/algo/%,$(SOURCES)))
$(REST): $(call objects,$(filter-out src/algo/% src/main.c,$(SOURCES)))
$(BUILD)/%.a:
	@rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/obj/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(LANGUAGE) $(POSIX) $(LOCAL) $(WARNINGS) $(HARDENING) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/obj/src/algo/%.o: POSIX =
$(BUILD)/obj/src/term/%.o: LOCAL = $(CURSES_CFLAGS)
$(BUILD)/obj/tests/%.o: LOCAL = -Itests
$(BUILD)/obj/tests/%.o: WARNINGS = -Wall -Wextra

-include $(patsubst %.o,%.d,$(call objects,$(SOURCES) $(TEST_SOURCES)))

play:
	@CC='$(CC)' sh tests/scripts/needs play
	@$(MAKE) --no-print-directory -s -j$(JOBS) all
	@$(PROGRAM)

install: $(PROGRAM)
	install -d '$(DESTDIR)$(BINDIR)' $(foreach n,5 6 7,'$(DESTDIR)$(MANDIR)/man$(n)')
	install -m 755 $(PROGRAM) '$(DESTDIR)$(BINDIR)/termgames'
	for page in $(PAGES); do install -m 644 $$page '$(DESTDIR)$(MANDIR)'/man$${page##*.} || exit; done

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/termgames'
	for page in $(notdir $(PAGES)); do rm -f '$(DESTDIR)$(MANDIR)'/man$${page##*.}/$$page; done

clean:
	rm -rf $(BUILD)

include tests/tests.mk
