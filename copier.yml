# Every question, default and validator. There are no tasks, extensions or migrations, because
# one of them in any version would make every later update from it need --trust.
_min_copier_version: "9.19.1"
_subdirectory: "template/{{ language }}/{{ part | default('project') }}"
_envops:
  keep_trailing_newline: true
  lstrip_blocks: true
  optimized: false # A template runs once, so optimizing it costs more than it saves.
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
# The user's too, but the template's code imports them, so a project that lacks one is given it.
_skip_if_exists:
  - /src/*/lifespan.py
  - /src/lifespan.ts
_external_data:
  saved: "{{ _copier_conf.answers_file }}" # As they were before this run.
_message_after_update: "{{ at_risk.dropped and t.dropped | replace('{files}', at_risk.dropped) }}"

locale:
  type: str
  qmark: "?"
  help: Language / Idioma
  choices: { English: en, Español: es }
  default: "{{ 'es' if name | default(_folder_name) | lower == 'notas' else 'en' }}"

t: # The strings of the chosen locale.
  type: yaml
  when: false
  default: "{% from 'template/shared/strings.jinja' import strings %}{{ strings('template/locales', locale) }}"

r: # What a running server says, in that locale.
  type: yaml
  when: false
  default: "{% from 'template/shared/strings.jinja' import strings %}{{ strings('template/locales/runtime', locale) }}"

# An ask_* question only feeds other answers, and is not saved. Copier types a text's default into
# the prompt, so these show it as a placeholder and take an empty answer to mean it.
ask_name:
  type: str
  qmark: "?"
  help: "{{ t.ask.name }}"
  when: "{{ name is not defined }}"
  placeholder: "{{ _folder_name }}"
  default: ""
  validator: >-
    {% import 'template/shared/names.jinja' as names %}
    {{ names.problem(ask_name | trim or _folder_name, t) }}

name:
  type: str
  ask: false
  default: "{{ ask_name | trim or _folder_name }}"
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

# What `--openapi` found: the API's address and credentials, and whether it has a catalog.
openapi: { type: json, ask: false, default: "{}" }

starters: # The folders of template/starters.
  type: json
  when: false
  default: >-
    {% set root = _copier_conf.src_path | string | regex_replace('([*?[])', '[\\1]') %}
    {{ (root ~ '/template/starters/*/feature.yml') | fileglob
       | map('dirname') | map('basename') | sort | to_json }}

starter:
  type: str
  qmark: "?"
  help: "{{ t.ask.starter }}"
  ask: "{{ starter is not defined }}"
  # Labels are read only when they will be shown.
  choices: >-
    {% if starter is defined or _copier_conf.defaults %}{{ starters | to_json }}
    {% else %}{% include 'template/shared/starters.jinja' %}{% endif %}
  default: "{{ 'notes' if slug == 'notas' else slug if slug in starters else 'blank' }}"

engine:
  type: str
  qmark: "?"
  help: "{{ t.ask.engine }}"
  when: "{{ starter == 'database' }}"
  ask: "{{ engine is not defined }}"
  choices: { SQLite: sqlite, PostgreSQL: postgres }
  default: sqlite

s: # What the chosen starter declares, and its strings and sample files.
  type: yaml
  when: false
  default: |
    {% from 'template/shared/strings.jinja' import strings %}
    {% include 'template/starters/defaults.yml' %}
    {% include 'template/starters/' ~ starter ~ '/feature.yml' %}

    {{ strings('template/starters/' ~ starter, locale) }}
    {% if starter == 'database' and engine == 'postgres' %}
    {% include 'template/starters/database/postgres/feature.yml' %}
    {{ strings('template/starters/database/postgres', locale) }}
    {% endif %}

a: # The strings of the API client, in a project that has one.
  type: yaml
  when: false
  default: |
    {% from 'template/shared/strings.jinja' import strings %}
    {{ strings('template/locales/api', locale) if openapi or 'api_client' in s.uses else 'env: {}' }}

components:
  type: str
  qmark: "?"
  help: "{{ t.ask.components }}"
  multiselect: true
  choices: >-
    {% from 'template/shared/strings.jinja' import choices %}
    {{- choices(t.components, ['tools', 'resources', 'prompts']) }}
  default: [tools, resources, prompts]
  validator: "{{ '' if components else t.invalid.components }}"

transport:
  type: str
  qmark: "?"
  help: "{{ t.ask.transport }}"
  choices: >-
    {% from 'template/shared/strings.jinja' import choices %}
    {{- choices(t.transports, ['stdio', 'http']) }}
  default: "{{ 'stdio' if auth | default('none') == 'none' else 'http' }}"

auth:
  type: str
  qmark: "?"
  help: "{{ t.ask.auth }}"
  ask: "{{ transport == 'http' }}"
  choices: >-
    {% from 'template/shared/strings.jinja' import choices %}
    {{- choices(t.auths, ['none', 'token', 'oauth']) }}
  default: none
  validator: "{{ t.invalid.auth if auth != 'none' and transport != 'http' else '' }}"

ask_description:
  type: str
  qmark: "?"
  help: "{{ t.ask.description }}"
  when: "{{ description is not defined }}"
  placeholder: "{{ s.description }}"
  default: ""
  validator: "{% from 'template/shared/strings.jinja' import one_line %}{{ one_line(ask_description, t) }}"

description:
  type: str
  qmark: "?"
  help: "{{ t.ask.description }}"
  ask: "{{ description is defined }}" # An update offers the saved one for editing.
  default: "{{ ask_description | trim or s.description }}"
  validator: "{% from 'template/shared/strings.jinja' import one_line %}{{ one_line(description, t) }}"

ask_extras: # Offers those that no flag or saved answer has settled.
  type: str
  qmark: "?"
  help: "{{ t.ask.extras }}"
  when: "{{ docker is not defined or ci is not defined or publish is not defined }}"
  multiselect: true
  choices: >-
    {% from 'template/shared/strings.jinja' import choices %}
    {{- choices(t.extras, ['docker'] * (docker is not defined) + ['ci'] * (ci is not defined)
        + ['publish'] * (publish is not defined)) }}
  default: []

docker: { type: bool, ask: false, default: "{{ 'docker' in ask_extras }}" }
ci: { type: bool, ask: false, default: "{{ 'ci' in ask_extras }}" }
publish: { type: bool, ask: false, default: "{{ 'publish' in ask_extras }}" }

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

addons:
  type: yaml
  when: false
  default: "{% include 'template/addons.yml' %}"

# A template folder named {{ option.x }} merges into its parent when x is the starter or an add-on
# that is on, and is skipped otherwise. One named {{ kind.x }} takes the name x, or is skipped.
option:
  type: yaml
  when: false
  default: |
    {% for name in starters %}
    {{ name | replace('-', '_') }}: "{{ '.' if name == starter else '' }}"
    {% endfor %}
    {% for name, addon in addons.items() %}
    {{ name }}: "{{ '.' if addon.when else '' }}"
    {% endfor %}

kind:
  type: yaml
  when: false
  default: |
    {% for name in t.components %}
    {{ name }}: "{{ name if name in components else '' }}"
    {% endfor %}

at_risk: # What plain `copier update` would write over or delete.
  type: json
  when: false
  default: >-
    {% if part is defined %}{ "in_the_way": "", "dropped": "" }
    {% else %}{% import 'template/shared/files.jinja' as files with context %}{{ files.at_risk() }}
    {% endif %}

overwrite: # Never asked or saved: it is here to refuse.
  type: bool
  when: "{{ at_risk.in_the_way != '' }}"
  ask: false
  default: false
  validator: "{{ t.invalid.in_the_way | replace('{files}', at_risk.in_the_way) }}"

inspector:
  type: str
  when: false
  default: "@modelcontextprotocol/inspector@2.19.0"
