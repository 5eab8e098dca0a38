# Its components have translated names, so each locale lists them.
order: 2
uses: [files]
settings:
  - { name: NOTES_DIR, example: samples, data: directory }
