# Its components have translated names, so each locale lists them, and its checks.
order: 2
uses: [files]
dependencies:
  python: { anyascii: ">=0.3.3,<1", pyyaml: ">=6,<7" }
  typescript: { any-ascii: ^0.3.3, js-yaml: ^5.6.2 }
settings:
  - { name: NOTES_DIR, example: samples, data: directory }
