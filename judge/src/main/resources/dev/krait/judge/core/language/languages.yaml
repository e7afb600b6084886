# The languages that Krait knows. docs/languages.md explains every key, and how to add to this list.
# A comment or string matches even when it is not closed: failing and trying again would take quadratic time.

c:
  name: C
  extensions: [c]
  tools: [gcc, clang]
  install: install gcc (on Debian and Ubuntu, apt install gcc)
  version: [--version]
  utf8: true
  includes: true
  compile: ["{tool}", -std=gnu17, -O2, -pipe, -DONLINE_JUDGE, "{options}", -o, .krait/program, "{sources}", -lm, -pthread]
  sanitize: &sanitize [-O0, -g1, "-fsanitize=address,undefined", -D_GLIBCXX_DEBUG, -D_GLIBCXX_ASSERTIONS]
  uninitialised: &uninitialised [-Werror=uninitialized, -Werror=maybe-uninitialized]
  products: [.krait/program]
  run: [.krait/program]
  warm: [.krait/resident, .krait/program]
  export:
    build: cc {{arguments}}
    run: &run-native [exec "$here/program"]
  comment: &c-comment '//.*|/\*(?s:.*?)(?:\*/|\z)'
  string: &c-string '"(?:\\(?s:.)|[^"\\\n]++)*+"?|(?<![0-9A-Fa-f])''(?:\\.|[^''\\\n])*+''?'
  reads_input: '\b(?:stdin|STDIN_FILENO)\b|(?<![\w.>])(?:v?scanf|scanf_s|getchar\w*|gets)\s*\(|\b(?:read|fdopen)\s*\(\s*0\b'
  inert: &c-inert '\bsetv?buf\s*\(\s*stdin\b|^[ \t]*#[ \t]*(?:if[ \t]+0|ifdef[ \t]+\w*(?:LOCAL|DEBUG|TEST)\w*|ifndef[ \t]+ONLINE_JUDGE)\b(?s:.*?)(?:^[ \t]*#[ \t]*(?:else|elif|endif)|\z)'
  start: &c-start '\bmain\s*\('
  # A function with a body.
  defines: &c-defines '\b(?!(?:if|for|while|switch|catch|main)\b)\w++(?=\s*+\([^;{}]{0,300}\)[\w\s]{0,40}+[{:])'
  input_names: &input-names '/dev/stdin|/dev/fd/0'
  probe:
    file: probe.c
    text: |
      #include <stdio.h>
      int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", 2 * n) < 0; }

cpp:
  name: C++20
  extensions: [cpp, cc, cxx, c++, C]
  tools: [g++, clang++]
  install: install g++ 10 or newer (on Debian and Ubuntu, apt install g++)
  version: [--version]
  utf8: true
  includes: true
  compile: ["{tool}", -std=gnu++20, -O2, -pipe, -DONLINE_JUDGE, "{options}", -o, .krait/program, "{sources}", -pthread]
  precompiled_header: bits/stdc++.h
  sanitize: *sanitize
  uninitialised: *uninitialised
  products: [.krait/program]
  run: [.krait/program]
  warm: [.krait/resident, .krait/program]
  export:
    build: c++ {{arguments}}
    run: *run-native
  comment: *c-comment
  string: 'R"(?<fence>\w{0,16})\((?s:.*?)(?:\)\k<fence>"|\z)|"(?:\\(?s:.)|[^"\\\n]++)*+"?|(?<![0-9A-Fa-f])''(?:\\.|[^''\\\n])*+''?'
  reads_input: '\b(?:w?cin)\b(?!\s*\.\s*(?:tie|sync_with_stdio)\b)|\b(?:stdin|STDIN_FILENO)\b|(?<![\w.>])(?:v?scanf|scanf_s|getchar\w*|gets)\s*\(|\b(?:read|fdopen)\s*\(\s*0\b'
  inert: *c-inert
  start: *c-start
  defines: *c-defines
  input_names: *input-names
  probe:
    file: probe.cpp
    text: |
      #include <cstdio>
      #include <new>
      int main() { int *n = new int; return std::scanf("%d", n) != 1 || std::printf("%d\n", 2 * *n) < 0; }

java:
  name: Java
  extensions: [java]
  tools: [javac]
  install: install a JDK, 17 or newer (on Debian and Ubuntu, apt install default-jdk-headless)
  utf8: true
  resources: classes
  guests: true
  compile:
    - "{home}/bin/java"
    - -XX:+UseSerialGC
    - -XX:TieredStopAtLevel=1
    - -XX:-UsePerfData
    - -XX:ActiveProcessorCount=1
    - -Xss64m
    - -Xms{memory min 128}m
    - -Xmx{memory * 3 / 4}m
    - -Dfile.encoding=UTF-8
    - -cp
    - .krait
    - dev.krait.judge.core.program.guest.JavaBuild
    - "{entry}"
    - "{options}"
    - "{sources}"
  products: [classes, .krait/entry]
  entry_from: .krait/entry
  runtime: &jvm
    - -XX:+UseSerialGC
    # A heap as large as the limit would leave the JVM itself no room.
    - -Xms{memory - 40 min half_ram max 8}m
    - -Xmx{memory - 40 max 8}m
    - -Xmn{memory / 16 max 2 min 64}m
    - -Xss{memory * 5 / 8 max 1 min 1024 min half_ram}m
    # Without it, endless recursion uses several times the stack's size.
    - -XX:StackReservedPages=0
    # Without it, returning from a deep recursion deoptimises every frame, which takes seconds.
    - -XX:PerMethodTrapLimit=0
    # At the usual 200 calls, a short run spends a tenth of its time on compiling code that it never calls again.
    - -XX:Tier3InvocationThreshold=1000
    - -XX:Tier3MinInvocationThreshold=500
    - -XX:ActiveProcessorCount=1
    - -XX:-UseContainerSupport
    - -XX:-UsePerfData
    # The log tells an exhausted heap from System.exit(3), without trusting standard error.
    - -XX:+ExitOnOutOfMemoryError
    - -XX:+UnlockDiagnosticVMOptions
    - -XX:+LogVMOutput
    - -XX:LogFile=.krait/jvm.log
    - -XX:+DisplayVMOutputToStderr
    - -Xlog:disable
    - -Dfile.encoding=UTF-8
    - -Dstdout.encoding=UTF-8
    - -Dstderr.encoding=UTF-8
    - -DONLINE_JUDGE=true
    - -Duser.language=en
    - -Duser.country=US
    - -Djava.io.tmpdir=../tmp
  run: ["{home}/bin/java", "{runtime}", -cp, classes, "{entry}"]
  warm: ["{home}/bin/java", "{runtime}", -XX:TieredStopAtLevel=1, -cp, .krait, dev.krait.judge.core.program.guest.ResidentJvm, "{entry}"]
  exhaustion: &jvm-exhaustion
    file: .krait/jvm.log
    pattern: Terminating due to java\.lang\.OutOfMemoryError
  export:
    # Of the classes with a main, it takes the one that is named as the entry file is, or else an outermost one.
    build: |-
      mkdir -p classes
      javac -encoding UTF-8 -nowarn -proc:none -d classes {{sources}}
      find classes -name '*.class' -exec javap {} + | awk -v wanted={{stem}} '
        /[{]$/ { for (i = 1; i < NF; i++) if ($i ~ /^(class|interface)$/) { name = $(i + 1); sub(/<.*/, "", name) } }
        /public static .*void main[(]java.lang.String/ {
          simple = name; sub(/.*[.]/, "", simple)
          print (simple == wanted ? 0 : simple ~ /[$]/ ? 2 : 1), name
        }' | sort | sed -n '1s/. //p' >classes/main
      test -s classes/main
    run:
      # Some judges limit the address space, of which a JVM reserves far more than it uses.
      - &run-jvm |-
        sizes="-Xmx{{heap}}m -Xss256m"
        space=$(ulimit -v 2>/dev/null)
        if [ "${space:-unlimited}" != unlimited ]; then
          sizes="-Xmx$((space * 3 / 8))k -Xss32m -XX:CompressedClassSpaceSize=64m -XX:ReservedCodeCacheSize=64m"
          export MALLOC_ARENA_MAX=1
        fi
        exec java $sizes -XX:+UseSerialGC -XX:-UsePerfData -XX:+DisplayVMOutputToStderr -Xlog:disable \
          -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -Duser.language=en -Duser.country=US
      - -cp "$here/classes" "$(cat "$here/classes/main")"
  comment: *c-comment
  string: '"""(?s:.*?)(?:(?<!\\)"""|\z)|"(?:\\.|[^"\\\n]++)*+"?|''(?:\\.|[^''\\\n])*+''?'
  reads_input: '\b(?:System|FileDescriptor)\s*\.\s*(?:in|console)\b|\bIO\s*\.\s*readln\b|\bnew\s+(?:[\w.]{0,20}Scanner|\w{0,20}Reader|\w{0,20}InputStream)\s*\(\s*in\s*[,)]'
  start: *c-start
  defines: '\b(?<=\b(?:class|interface|enum|record)\s{1,9})[\p{L}\w]++'
  input_names: *input-names
  probe:
    file: Probe.java
    text: |
      public class Probe {
          public static void main(String[] arguments) throws Exception {
              System.out.println(2 * Integer.parseInt(new String(System.in.readAllBytes()).trim()));
          }
      }

python3:
  name: Python 3
  extensions: [py, py3]
  tools: [python3]
  install: install Python 3 (on Debian and Ubuntu, apt install python3)
  locate: [-I, -S, -c, "import os, sys; print(os.path.realpath(getattr(sys, '_base_executable', sys.executable)))"]
  version: [--version]
  utf8: true
  own_encoding: '\A(?:.*\n)?[ \t\f]*#.*coding[:=]'
  # A lone queue.py or random.py would otherwise shadow the module that it imports.
  lone_name: main.py
  entries: [__main__.py, main.py]
  environment:
    PYTHONHASHSEED: "0"
    PYTHONUTF8: "1"
    PYTHONDONTWRITEBYTECODE: "1"
    PYTHONINTMAXSTRDIGITS: "0"
    PYTHONPATH: .krait/site
  compile:
    - "{tool}"
    - -I
    - -S
    # -I ignores the variable above.
    - -Xint_max_str_digits=0
    - -c
    - |
      import os, sys
      for name in sys.argv[1:]:
          try:
              with open(name, "rb") as source:
                  text = source.read()
              compile(text, name[2:], "exec")
          except Exception as error:
              sys.excepthook(type(error), error.with_traceback(None), None)
              sys.exit(1)
          # The forkserver start method, the default since 3.14, needs a socket, which the sandbox refuses.
          # So fork stays the default, and a program that asks for forkserver gets spawn.
          if b"multiprocessing" in text or b"ProcessPoolExecutor" in text:
              os.makedirs(".krait/site", exist_ok=True)
              with open(".krait/site/sitecustomize.py", "w") as site:
                  site.write("from multiprocessing.context import _concrete_contexts as methods, _default_context as default\n"
                             "default._default_context, methods['forkserver'] = methods['fork'], methods['spawn']\n")
    - "{sources}"
  products: [.krait]
  run: ["{tool}", "./{entry}"]
  fork_server: true
  warm: ["{tool}", .krait/resident.py, "./{entry}"]
  export:
    run: ['exec python3 "$here"/{{entry}}']
  comment: '#.*'
  string: '"""(?s:.*?)(?:"""|\z)|''''''(?s:.*?)(?:''''''|\z)|"(?:\\(?s:.)|[^"\\\n]++)*+"?|''(?:\\(?s:.)|[^''\\\n]++)*+''?'
  reads_input: '(?<![\w.])(?<!def )input\s*\(|\b(?:iter|map)\s*\(\s*input\b|=\s*input\s*$|\b(?:stdin|__stdin__|fileinput)\b|\b(?:open|fdopen|read|FileIO)\s*\(\s*(?:file\s*=\s*)?0\b'
  interpolation: '\{[^{}]*+'
  inert: '^[ \t]*(?:(?:from[ \t]+sys[ \t]+)?import\b(?!.*\bas\b)[^;\n]*+|input[ \t]*=[ \t]*(?:sys\.)?stdin(?:\.buffer)?\.readline[ \t]*)$'
  input_names: *input-names
  probe:
    file: main.py
    text: print(2 * int(input()))

pypy3:
  name: PyPy 3
  variant_of: python3
  fork_server: false
  tools: [pypy3]
  install: install PyPy 3 (on Debian and Ubuntu, apt install pypy3)
  environment:
    PYTHONHASHSEED: "0"
    PYTHONUTF8: "1"
    PYTHONDONTWRITEBYTECODE: "1"
    PYTHONINTMAXSTRDIGITS: "0"
    PYTHONPATH: .krait/site
    # Otherwise these follow the sizes of the host's cache and memory, and garbage alone could exceed the limit.
    PYPY_GC_NURSERY: 4MB
    PYPY_GC_MAX_DELTA: "{memory / 8 max 1}MB"
  export:
    run: ['exec pypy3 "$here"/{{entry}}']

javascript:
  name: JavaScript
  extensions: [js, mjs, cjs]
  tools: [node, nodejs]
  install: install Node.js (on Debian and Ubuntu, apt install nodejs)
  locate: [-p, process.execPath]
  version: [--version]
  utf8: true
  entries: [main.js, main.mjs, main.cjs, index.js]
  # A source is CommonJS unless it parses only as a module; a package.json then says so.
  compile:
    - "{tool}"
    - -e
    - |
      const fs = require("fs"), vm = require("vm"), path = require("path");
      const [entry, ...sources] = process.argv.slice(1).map(path.normalize);
      for (const name of sources) {
        const text = fs.readFileSync(name, "utf8");
        try {
          vm.compileFunction(text.replace(/^#!/, "//"), [], {filename: name});
        } catch (error) {
          const check = require("child_process").spawnSync(
            process.execPath, ["--input-type=module", "--check"], {input: text, encoding: "utf8"});
          if (check.status !== 0) {
            const trace = /^\s*(import|export)\s/m.test(text) ? check.stderr.replace("[stdin]", name) : error.stack;
            console.error(trace.split("\n    at ")[0]);
            process.exit(1);
          }
          if (name === entry) fs.writeFileSync("package.json", '{"type": "module"}');
        }
      }
      if (!fs.existsSync("package.json")) fs.writeFileSync("package.json", "{}");
    - "./{entry}"
    - "{sources}"
  products: [package.json]
  run:
    - "{tool}"
    - --stack-size={memory * 640}
    # Unbounded, the collector lets garbage grow far past the limit before it bothers.
    - --max-old-space-size={memory - 64 max 16}
    - --max-semi-space-size={memory / 64 max 1 min 16}
    - --report-on-fatalerror
    - --report-directory=.krait
    - --report-filename=node.json
    - "./{entry}"
  exhaustion:
    file: .krait/node.json
    pattern: out of memory
  export:
    build: |-
      [ -f package.json ] || echo '{}' >package.json
      node --check ./{{entry}} 2>/dev/null || echo '{"type": "module"}' >package.json
    run: ['exec node "$here"/{{entry}}']
  comment: *c-comment
  string: '`(?:\\(?s:.)|[^`\\]++)*+`?|"(?:\\(?s:.)|[^"\\\n]++)*+"?|''(?:\\(?s:.)|[^''\\\n]++)*+''?'
  reads_input: '\b(?:stdin|openStdin)\b|\bread(?:File)?(?:Sync)?\s*\(\s*0\b|\bfd\s*:\s*0\b'
  interpolation: '\$\{[^{}]*+'
  input_names: *input-names
  probe:
    file: main.js
    text: console.log(2 * require("fs").readFileSync(0, "utf8"));

rust:
  name: Rust
  extensions: [rs]
  tools: [rustc]
  install: install Rust (rustup, or on Debian and Ubuntu, apt install rustc)
  locate: [--print, sysroot]
  located: bin/rustc
  version: [--version]
  utf8: true
  lone_name: main.rs
  entries: [main.rs]
  environment:
    # Otherwise a spawned thread gets a stack of 2 MiB.
    RUST_MIN_STACK: "67108864"
  compile: ["{tool}", --edition=2021, -O, -Cstrip=debuginfo, -Ccodegen-units=1, --crate-name=program, --cfg=ONLINE_JUDGE, "{options}", -o, .krait/program, "./{entry}"]
  products: [.krait/program]
  run: [.krait/program]
  warm: [.krait/resident, .krait/program]
  export:
    build: rustc {{arguments}}
    run: *run-native
  comment: *c-comment
  string: '"(?:\\(?s:.)|[^"\\]++)*+"?'
  reads_input: '\bstdin\b'
  start: *c-start
  probe:
    file: main.rs
    text: |
      fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          println!("{}", 2 * line.trim().parse::<i32>().unwrap());
      }

go:
  name: Go
  extensions: [go]
  tools: [go]
  install: install Go (on Debian and Ubuntu, apt install golang-go)
  locate: [env, GOROOT]
  located: bin/go
  version: [version]
  utf8: true
  # Go reads meaning into names such as x_test.go and x_windows.go.
  lone_name: main.go
  environment:
    GOROOT: "{home}"
    GOMAXPROCS: "1"
    GOMEMLIMIT: "{memory * 7 / 8}MiB"
    GOTOOLCHAIN: local
    GO111MODULE: "off"
    CGO_ENABLED: "0"
  compile: ["{tool}", build, -ldflags=-s -w, "{options}", -o, .krait/program, "{sources}"]
  products: [.krait/program]
  run: [.krait/program]
  warm: [.krait/resident, .krait/program]
  export:
    build: GO111MODULE=off CGO_ENABLED=0 go {{arguments}}
    run: *run-native
  comment: *c-comment
  string: '`[^`]*+`?|"(?:\\.|[^"\\\n]++)*+"?|''(?:\\.|[^''\\\n])*+''?'
  reads_input: '\bStdin\b|\bScan(?:f|ln)?\s*\('
  start: *c-start
  defines: '\b(?<=^(?:func|type|var|const) |^func \([^)\n]{1,60}\) )(?!main\b)\w++'
  probe:
    file: main.go
    text: |
      package main

      import "fmt"

      func main() {
          var n int
          fmt.Scan(&n)
          fmt.Println(2 * n)
      }

kotlin:
  name: Kotlin
  extensions: [kt]
  tools: [kotlinc]
  install: install the Kotlin compiler and put kotlinc on the PATH
  uses: java
  utf8: true
  lone_name: Main.kt
  environment:
    JAVA_HOME: "{used}"
    # Conda's kotlinc is a wrapper that finds the compiler by this.
    CONDA_PREFIX: "{home}"
    JAVA_OPTS: -Xmx{memory / 2}m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Djava.io.tmpdir=../tmp
  compile: ["{tool}", -nowarn, "{options}", -include-runtime, -d, .krait/program.jar, "{sources}"]
  products: [.krait/program.jar]
  runtime: *jvm
  run: ["{used}/bin/java", "{runtime}", -jar, .krait/program.jar]
  exhaustion: *jvm-exhaustion
  export:
    build: kotlinc {{arguments}}
    run: [*run-jvm, -jar "$here/program.jar"]
  comment: *c-comment
  string: *c-string
  reads_input: '\bread(?:Line|ln|lnOrNull)\b|System\s*\.\s*`in`'
  start: *c-start
  defines: '\b(?<=\b(?:class|interface|object|typealias) |^(?:[a-z]{1,9} )?(?:fun|val|var) (?:[^(=\n]{1,60}[. ])?)(?!main\b)\w++(?![.>])'
  probe:
    file: Main.kt
    text: fun main() = println(2 * readLine()!!.trim().toInt())

# What a submit-answer problem takes. Nothing is built or run, but every language names a tool and a command.
output:
  name: Output files
  extensions: []
  tools: [sh]
  run: ["{tool}"]

# For a package's own programs that come with a build or run script. No submission is taken for one.
script:
  name: Shell script
  extensions: []
  tools: [sh]
  install: install a POSIX shell
  # The format promises the names cc and c++, which not every compiler installs.
  compile:
    - "{tool}"
    - -ec
    - |
      PATH="$PATH:$PWD/.krait/bin"
      for pair in cc:gcc cc:clang c++:g++ c++:clang++; do
        if ! command -v "${pair%:*}" >/dev/null && command -v "${pair#*:}" >/dev/null; then
          mkdir -p .krait/bin
          printf '#!/bin/sh\nexec %s "$@"\n' "${pair#*:}" >".krait/bin/${pair%:*}"
          chmod +x ".krait/bin/${pair%:*}"
        fi
      done
      if [ -f build ]; then chmod +x build; ./build; fi
      if [ -L run ]; then cp -L run .krait/run && mv -f .krait/run run; fi
      chmod +x run
  products: [.]
  run: ["{tool}", -c, 'PATH="$PATH:$PWD/.krait/bin"; exec ./run "$@"', run]
  probe:
    file: run
    text: read n; echo $((2 * n))
