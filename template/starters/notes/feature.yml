# Its components have translated names, so each locale lists them, and its checks.
order: 2
uses: [files]
settings:
  - { name: NOTES_DIR, example: samples, data: directory }
