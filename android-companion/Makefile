KEYSTORE ?= $(or $(XDG_DATA_HOME),$(HOME)/.local/share)/notesight/android-key.p12
KEY_PASSWORD ?= notesight
export KEYSTORE KEY_PASSWORD
MVN := mvn --batch-mode --no-transfer-progress
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
PACKAGES := aapt apksigner zipalign zip unzip
VERSION_FILE := ../device/notesight/__init__.py
VERSION := $(shell sed -n 's/^__version__ = "\(.*\)"/\1/p' $(VERSION_FILE))
VERSION_CODE := $(shell echo $(VERSION) | awk -F. '{print $$1 * 10000 + $$2 * 100 + $$3}')
MIN_SDK := 24
TARGET_SDK := 36
FORMAT := find src -name '*.java' | xargs java -XX:TieredStopAtLevel=1 -jar build/tools/format.jar

.PHONY: apk test format screenshot clean
.DELETE_ON_ERROR:
.NOTPARALLEL:

# The key is made once, outside the repository: Android upgrades an app only from the same key.
apk: build/unsigned.apk
	@test -e "$$KEYSTORE" || { umask 077 && mkdir -p "$$(dirname "$$KEYSTORE")" && \
		keytool -genkeypair -keystore "$$KEYSTORE" -storepass:env KEY_PASSWORD -alias notesight \
			-keyalg RSA -keysize 3072 -validity 20000 -dname CN=NoteSight && \
		echo "Made a signing key. Keep a copy, since upgrades need it: $$KEYSTORE"; }
	apksigner sign --ks "$$KEYSTORE" --ks-pass env:KEY_PASSWORD --v4-signing-enabled false --out build/notesight.apk $<
	apksigner verify --verbose build/notesight.apk

test: build/resources.apk build/androids/ready
	$(MAKE) -C .. setup
	@$(FORMAT) --dry-run --set-exit-if-changed || { echo "Run: make format"; exit 1; }
	$(MVN) test $(if $(ONLY),-Dtest='$(ONLY)')

format: build/tools/ready
	@$(FORMAT) --replace

screenshot:
	$(MAKE) test ONLY=LayoutTest
	cp build/screens/portrait.png ../docs/wearer/android.png

clean:
	rm -rf build

build/tools/ready: pom.xml
	@dpkg-query -W -f '$${Status}\n' $(PACKAGES) 2>&1 | grep -qv 'ok installed' || exit 0; \
		$(SUDO) apt-get update -qq && \
		$(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(PACKAGES)
	rm -rf build/tools
	$(MVN) --quiet dependency:copy@tools
	@touch $@

# Maven cannot put an .aar on the class path, so the classes are taken out of each.
build/androids/ready: build/tools/ready
	$(MVN) --quiet dependency:copy@androids dependency:copy-dependencies@aars
	for aar in build/androids/*.aar; do unzip -p $$aar classes.jar > $$aar.jar || exit; done
	@touch $@

# Debian 12's aapt2 does not know <queries>. It warns, and compiles it all the same.
build/resources.apk: build/tools/ready Makefile $(VERSION_FILE) src/main/AndroidManifest.xml $(shell find src/main/res)
	aapt2 compile --dir src/main/res -o build/resources.zip
	aapt2 link -I build/tools/android.jar --manifest src/main/AndroidManifest.xml --java build/generated \
		--min-sdk-version $(MIN_SDK) --target-sdk-version $(TARGET_SDK) --warn-manifest-validation \
		--version-name $(VERSION) --version-code $(VERSION_CODE) -o $@ build/resources.zip

build/unsigned.apk: build/resources.apk $(shell find src/main/java)
	$(MVN) --quiet process-classes
	@find build/classes -name '*.class' > build/classes.txt
	java -cp build/tools/r8.jar com.android.tools.r8.D8 --release --min-api $(MIN_SDK) --output build \
		--lib "$$(java -XshowSettings:properties -version 2>&1 | sed -n 's/ *java.home = //p')" \
		--classpath build/tools/android.jar @build/classes.txt
	cp build/resources.apk build/unaligned.apk
	zip -qj build/unaligned.apk build/classes.dex
	zipalign -f 4 build/unaligned.apk $@
