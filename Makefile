SWIFT_CODE := Package.swift Sources Tests Examples Benchmarks Scripts
PREFIX ?= $(HOME)/.local

.PHONY: build demo install package test test-installation lint format strict-build set-up
.PHONY: benchmark benchmark-commands fuzz sanitize illustrations

build: set-up
	swift build -c release

demo: build
	.build/release/vitrine render Examples/Wallet

install: build
	Packaging/install .build/release "$(DESTDIR)$(PREFIX:~/%=$(HOME)/%)"

package: build
	@Scripts/set-up dpkg-dev
	Packaging/make-deb .build/release .build

test-installation:
	Scripts/test-installation

test:
	@Scripts/set-up chromium-driver curl git zxing-cpp-tools
	swift test

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_CODE)

format:
	swift format --in-place --recursive --parallel $(SWIFT_CODE)

strict-build: set-up
	swift build -c release -Xswiftc -warnings-as-errors -Xcc -Werror

benchmark: build
	Scripts/set-up python3-venv
	python3 -m venv .build/benchmark
	.build/benchmark/bin/pip install --quiet blitz-py==0.5.0
	.build/benchmark/bin/python Benchmarks/run.py

benchmark-commands: build
	Scripts/set-up python3 procps
	python3 Benchmarks/commands.py
	python3 Benchmarks/features.py

fuzz:
	VITRINE_FUZZ=50 swift test --filter 'Fuzz|Property|AssetTests|PictureTests'

# The suites that call C libraries in their own process. Those libraries keep caches for good.
sanitize:
	ASAN_OPTIONS=detect_leaks=0 swift test --sanitize address --scratch-path .build/sanitize \
		--filter 'EngineTests|SwiftUITests'

illustrations: build
	Scripts/set-up chromium-driver python3-pil python3-selenium
	/usr/bin/python3 Scripts/Illustrations/draw.py

set-up:
	@Scripts/set-up
