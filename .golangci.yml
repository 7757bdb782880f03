version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - misspell
    - nilerr
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # Imports run down the floors of docs/developing/architecture.md. The lower ones list what they
    # may import, and the upper ones what they may not. A test may import anything.
    depguard:
      rules:
        base:
          files: ["${config-path}/internal/base/**", "!$test"]
          list-mode: lax
          deny: &upward [{pkg: letopis, desc: imports run down}]
          allow: [letopis/internal/base]
        rules:
          files: ["${config-path}/rules/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules]
        events:
          files: ["${config-path}/events/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules, letopis/events]
        client-and-game:
          files: ["${config-path}/api/client/**", "${config-path}/internal/game/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules, letopis/events, letopis/api/client, letopis/internal/game]
        history:
          files: ["${config-path}/internal/history/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules, letopis/events, letopis/api/client, letopis/internal/game, letopis/internal/history]
        intake:
          files: ["${config-path}/internal/intake/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules, letopis/events, letopis/api/client, letopis/internal/game, letopis/internal/history, letopis/internal/intake]
        decide:
          files: ["${config-path}/internal/decide/**", "!$test"]
          list-mode: lax
          deny: *upward
          allow: [letopis/internal/base, letopis/rules, letopis/events, letopis/api/client, letopis/internal/game, letopis/internal/history, letopis/internal/intake, letopis/internal/decide]
        up-to-stores:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "!$test"]
          deny: [{pkg: letopis/internal/storage}]
        up-to-storage:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "${config-path}/internal/storage/**", "!$test"]
          deny: [{pkg: letopis/internal/view}]
        up-to-view:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "${config-path}/internal/storage/**", "${config-path}/internal/view/**", "!$test"]
          deny: [{pkg: letopis/internal/access}]
        up-to-access:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "${config-path}/internal/storage/**", "${config-path}/internal/view/**", "${config-path}/internal/access/**", "!$test"]
          deny: [{pkg: letopis/internal/archive}]
        up-to-archive:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "${config-path}/internal/storage/**", "${config-path}/internal/view/**", "${config-path}/internal/access/**", "${config-path}/internal/archive/**", "!$test"]
          deny: [{pkg: letopis/internal/campaign}]
        up-to-campaign:
          files: ["${config-path}/projections/**", "${config-path}/internal/journal/**", "${config-path}/internal/storage/**", "${config-path}/internal/view/**", "${config-path}/internal/access/**", "${config-path}/internal/archive/**", "${config-path}/internal/campaign/**", "!$test"]
          deny: [{pkg: letopis/internal/backups}, {pkg: letopis/internal/metrics}, {pkg: letopis/api$}, {pkg: letopis/internal/face}, {pkg: letopis/internal/host}]
        up-to-backups:
          files: ["${config-path}/internal/backups/**", "${config-path}/internal/metrics/**", "!$test"]
          deny: [{pkg: letopis/api$}, {pkg: letopis/internal/face}, {pkg: letopis/internal/host}]
        product:
          files: ["$all", "!$test", "!${config-path}/internal/testkit/**"]
          deny: [{pkg: letopis/internal/testkit}]
    misspell:
      mode: restricted
  exclusions:
    presets:
      - std-error-handling
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable:
    - gofmt
