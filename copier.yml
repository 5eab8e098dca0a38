# Every question, default and validator. There are no tasks, extensions or migrations, because
# one of them in any version would make every later update from it need --trust.
_min_copier_version: "9.19.1"
_subdirectory: "template/{{ language }}/{{ part | default('project') }}"
_envops:
  keep_trailing_newline: true
  lstrip_blocks: true
  trim_blocks: true
  undefined: jinja2.StrictUndefined
_exclude:
  - __pycache__
  - .DS_Store
  # The user's files: an update neither rewrites, restores nor deletes them. Copier also renders
  # this against older versions, so it may hold only literals and _copier_operation.
  - |
    {% if _copier_operation == 'update' %}
    tools/
    resources/
    prompts/
    /samples/
    {% endif %}

locale:
  type: str
  qmark: "?"
  help: Language / Idioma
  choices: { English: en, Español: es }
  default: "{{ 'es' if name | default(_folder_name) | lower == 'notas' else 'en' }}"

t: # The strings of the chosen locale.
  type: yaml
  when: false
  default: "{% include 'template/locales/' ~ locale ~ '.yml' %}"

r: # What a running server says, in that locale.
  type: yaml
  when: false
  default: "{% include 'template/locales/runtime/' ~ locale ~ '.yml' %}"

name:
  type: str
  qmark: "?"
  help: "{{ t.ask.name }}"
  ask: "{{ name is not defined }}"
  default: "{{ _folder_name }}"
  # A saved name is not judged again, or a stricter rule would lock its project out of updates.
  validator: >-
    {% if slug is not defined %}
    {% import 'template/shared/names.jinja' as names %}{{ names.problem(name, t) }}
    {% endif %}

# Derived names are saved, so that a later change to the rules never renames a project.
slug: # Names the distribution, the command and the server.
  type: str
  ask: false
  default: "{% import 'template/shared/names.jinja' as names %}{{ names.slug(name) }}"

package: # Names the Python package.
  type: str
  ask: false
  default: "{% import 'template/shared/names.jinja' as names %}{{ names.package(slug) }}"

language:
  type: str
  qmark: "?"
  help: "{{ t.ask.language }}"
  ask: "{{ language is not defined }}"
  choices: { Python: python, TypeScript: typescript }
  default: python

starter:
  type: str
  qmark: "?"
  help: "{{ t.ask.starter }}"
  ask: "{{ starter is not defined }}"
  choices: "{{ t.starters | to_json }}"
  default: "{{ 'notes' if slug == 'notas' else slug if slug in t.starters.values() else 'blank' }}"

s: # The strings and sample files of the chosen starter.
  type: yaml
  when: false
  default: "{% include 'template/starters/' ~ starter ~ '/' ~ locale ~ '.yml' %}"

components:
  type: str
  qmark: "?"
  help: "{{ t.ask.components }}"
  multiselect: true
  choices: "{{ t.components | to_json }}"
  default: [tools, resources, prompts]
  validator: "{{ '' if components else t.invalid.components }}"

transport:
  type: str
  qmark: "?"
  help: "{{ t.ask.transport }}"
  choices: "{{ t.transports | to_json }}"
  default: "{{ 'stdio' if auth | default('none') == 'none' else 'http' }}"

auth:
  type: str
  qmark: "?"
  help: "{{ t.ask.auth }}"
  ask: "{{ transport == 'http' }}"
  choices: "{{ t.auths | to_json }}"
  default: none
  validator: "{{ t.invalid.auth if auth != 'none' and transport != 'http' else '' }}"

description:
  type: str
  qmark: "?"
  help: "{{ t.ask.description }}"
  default: "{{ s.description }}"
  validator: >-
    {{ t.invalid.description if description | length > 500
       or description | regex_search('[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029\\ud800-\\udfff]') else '' }}

docker: { type: bool, ask: false, default: false }
ci: { type: bool, ask: false, default: false }
publish: { type: bool, ask: false, default: false }

# What `mcp-new add setting` declared: each has a name, description, secret and default.
settings: { type: json, ask: false, default: "[]" }

secret: # What a secret looks like.
  type: yaml
  when: false
  default: "{% include 'template/shared/secret.yml' %}"

template: # A team's fork that `mcp-new add` and `mcp-new update` follow.
  type: str
  ask: false
  default: ""

# A template folder named {{ option.x }} merges into its parent when x is on, and is skipped when
# it is off. One named {{ kind.x }} takes the name x, or is skipped.
option:
  type: json
  when: false
  default: |
    { {% for name, on in {
      'blank': starter == 'blank',
      'notes': starter == 'notes',
      'database': starter == 'database',
      'dev_tools': starter == 'dev-tools',
      'files': starter in ['notes', 'dev-tools'],
      'http': transport == 'http',
      'auth': auth != 'none',
      'token': auth == 'token',
      'oauth': auth == 'oauth',
      'docker': docker,
      'ci': ci,
      'publish': publish,
    }.items() %}"{{ name }}": "{{ '.' if on else '' }}"{{ '' if loop.last else ',' }}{% endfor %} }

kind:
  type: json
  when: false
  default: |
    { {% for name in t.components.values() %}
    "{{ name }}": "{{ name if name in components else '' }}"{{ '' if loop.last else ',' }}
    {% endfor %} }

inspector:
  type: str
  when: false
  default: "@modelcontextprotocol/inspector@2.19.0"
