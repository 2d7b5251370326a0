# For the make of the BSDs. Variables from its command line reach gmake through the environment.

all install uninstall dist distcheck test bench fuzz lint format portability clean: .PHONY
	@command -v gmake >/dev/null || { echo 'This needs gmake, which make play installs.' >&2; exit 1; }
	@MAKEFLAGS= gmake --no-print-directory $@

play check: .PHONY
	@sh tests/scripts/needs $@
	@MAKEFLAGS= gmake --no-print-directory $@
