# `make help` lists the targets.
export DEVKITPRO ?= /opt/devkitpro
export DEVKITPPC ?= $(DEVKITPRO)/devkitPPC
DOLPHIN ?= $(firstword $(shell PATH="$$PATH:/usr/games" sh -c 'command -v dolphin-emu dolphin-emu-nogui; command -v dolphin-emu-nogui') $(wildcard /Applications/Dolphin.app/Contents/MacOS/Dolphin))
SENDER = $(shell PATH="$$PATH:$(DEVKITPRO)/tools/bin" sh -c 'command -v wiiload')

NODE := node --import ./build/register.js
INSTALLED := node_modules/.package-lock.json
CORE := $(shell find src/core assets build/c -type f)
APP := dist/apps/horror-vacui

.PHONY: help run dev web c wii devkit sender send dolphin test test-game test-view test-install test-dolphin fuzz mutate reproduce lint bench train challenges lessons head-starts medals screens capture sounds clean
.DELETE_ON_ERROR:

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/make \1\t\2/p' Makefile | expand -t 20

$(INSTALLED): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

run: web ## serve the game to a browser on this machine
	$(NODE) src/platform/node/cli.ts play $(if $(PORT),--port $(PORT))

dev: $(INSTALLED) ## serve the game with source maps; on a change it rebuilds, and returns to the same position
	$(NODE) tools/dev/main.ts $(PORT)

web: $(INSTALLED) ## write a static site to dist/web
	$(NODE) build/bundle.ts web

c: dist/c/core.c ## write the core as C to dist/c

dist/c/core.c: $(INSTALLED) $(CORE)
	$(NODE) build/c/main.ts src/core/index.ts dist/c

devkit:
	@test -f "$(DEVKITPPC)/wii_rules" || { \
	  echo "devkitPPC is not in $(DEVKITPRO). Install devkitPro's wii-dev group, or set DEVKITPRO to where it is:"; \
	  echo "  https://devkitpro.org/wiki/Getting_Started"; \
	  echo "Then install GRRLIB: https://github.com/GRRLIB/GRRLIB#readme"; exit 1; }
	@ls "$(DEVKITPRO)"/portlibs/*/include/grrlib.h "$(DEVKITPRO)"/libogc/include/grrlib.h 2>/dev/null | grep -q . || { \
	  echo "GRRLIB is not in $(DEVKITPRO). Install it: https://github.com/GRRLIB/GRRLIB#readme"; exit 1; }

wii: devkit dist/c/core.c ## write the Homebrew Channel app to dist/apps, and a zip of it
	mkdir -p dist/wii
	$(MAKE) --no-print-directory -C dist/wii -f ../../build/wii.mk ROOT=../..
	$(NODE) build/package-wii.ts

sender:
	@case "$$WIILOAD" in tcp:?* | /* | COM*) ;; *) \
	  echo "Set WIILOAD to tcp: and the Wii's address, which the Homebrew Channel shows when you press Home:"; \
	  echo "  make send WIILOAD=tcp:192.168.0.30"; exit 1;; esac
	@test -n "$(SENDER)" || { \
	  echo "wiiload is not on the path or in $(DEVKITPRO)/tools/bin. Install devkitPro's wiiload package."; exit 1; }

send: sender wii ## install the app over the network, through the Homebrew Channel; WIILOAD=tcp:ADDRESS says where
	"$(SENDER)" dist/horror-vacui-wiiload.zip
	@echo "Choose Yes on the Wii to install it. Saves are kept."

dolphin: wii ## build the app and start it in Dolphin
	@test -n "$(DOLPHIN)" || { echo "Install Dolphin (https://dolphin-emu.org), or set DOLPHIN to its program."; exit 1; }
	"$(DOLPHIN)" -C Dolphin.Core.DSPHLE=False -e $(APP)/boot.dol

test: dist/c/core.c web ## run the tests that need neither devkitPro nor the network
	npx vitest run --project 'main*' $(TEST_FLAGS)

test-game: $(INSTALLED) ## test the rules and CPU of GAME=ID alone
	ONLY_GAME=$(GAME) npx vitest run --project 'main*' tests/games/conformance.test.ts $(wildcard tests/games/$(GAME).test.ts) $(TEST_FLAGS)

test-view: $(INSTALLED) ## test the view, rule pages and tutorial of GAME=ID alone
	ONLY_GAME=$(GAME) npx vitest run --project 'main*' tests/games/screens.test.ts tests/games/boards.test.ts $(TEST_FLAGS)

test-install: $(INSTALLED) ## install the package from npm pack and from git, and run it
	npx vitest run --project install $(TEST_FLAGS)

test-dolphin: wii ## play the real boot.dol in Dolphin
	npx vitest run --project dolphin $(TEST_FLAGS)

fuzz: $(INSTALLED) ## compare random programs under Node and as C; COUNT=5000 and FIRST=0 pick the seeds
	$(NODE) tools/fuzz/main.ts $(or $(COUNT),5000) $(or $(FIRST),0)

tests/mutation/$(INSTALLED): tests/mutation/package.json tests/mutation/package-lock.json
	npm ci --prefix tests/mutation --ignore-scripts --no-audit --no-fund

mutate: $(INSTALLED) tests/mutation/$(INSTALLED) ## break the household, occasions and saves, and count what the tests catch; PARTS="folders" picks some
	for part in $(or $(PARTS),household occasions saves archive); do \
	  PART=$$part tests/mutation/node_modules/.bin/stryker run tests/mutation/stryker.config.js $(MUTATE_FLAGS) || exit 1; done

reproduce: $(INSTALLED) ## play the record of a fault, RECORD=FILE, and show where it faults
	$(NODE) tools/reproduce.ts "$(RECORD)"

lint: $(INSTALLED) ## check style and types
	npm run -s lint

bench/$(INSTALLED): bench/package.json bench/package-lock.json
	npm ci --prefix bench --ignore-scripts --no-audit --no-fund

bench: dist/c/core.c bench/$(INSTALLED) ## measure speed, size and strength; BENCH="names" picks parts
	$(NODE) bench/main.ts $(BENCH)

train: $(INSTALLED) ## train the master's networks for GAME=ID from nothing, and fit the coach's chances; NEWEST=1 keeps those of older rules
	$(NODE) training/main.ts $(GAME) $(GAMES)
	$(NODE) tools/tempers.ts $(GAME)
	$(NODE) tools/curves.ts $(GAME)

challenges: $(INSTALLED) ## search for the puzzles and scenarios; GAME=ID picks one
	$(NODE) tools/challenges/main.ts $(GAME)

lessons: $(INSTALLED) ## measure the habits that the lessons teach, and find their drills; GAME=ID picks one
	$(NODE) tools/lessons.ts $(GAME)

head-starts: $(INSTALLED) ## measure what each step of head start is worth; GAME=ID picks one, and NEWEST=1 its newest rules
	$(NODE) tools/head-starts.ts $(GAME)

medals: $(INSTALLED) ## measure the CPU scores behind medals and percentiles
	$(NODE) tools/medals.ts $(GAME)

screens: $(INSTALLED) ## render every screen to docs/screens; GAME=ID picks one game
	$(NODE) tools/screens.ts docs/screens $(GAME)

capture: $(INSTALLED) ## play the README's animation into docs/capture.gif
	$(NODE) tools/capture.ts docs/capture.gif

sounds: $(INSTALLED) ## write a minute of each game's music and effects to dist/sounds, and print its levels
	$(NODE) tools/sounds.ts dist/sounds

clean: ## remove dist
	rm -rf dist
