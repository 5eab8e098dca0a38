label: "API: tools that call an HTTP API"
description: Tools that call an HTTP API.
readme: |
  ## Wrap your own API

  The server starts with a practice API of tasks, which runs on this computer and forgets everything when it stops. `list_tasks` reads from it, and `create_task` asks you before it writes. Set `PRACTICE_API_KEY` in `.env`, and it answers only when `API_TOKEN` holds the same value.

  For a real API, set `API_BASE_URL` and `API_TOKEN`, and write tools like those two. `api/service.json` says how the token is sent. If the API has an OpenAPI description, `mcp-new add openapi FILE_OR_URL` writes the tools for you.
env:
  API_TOKEN: The bearer token that the API asks for.
  PRACTICE_API_KEY: Makes the practice API ask for this token.
list:
  title: List tasks
  description: List the tasks, a page at a time.
  done: Only tasks that are done, or only those that are not.
  page: Which page, from 1.
create:
  title: Create a task
  description: Create a task, once the user agrees.
  name: What there is to do.
practice:
  tasks: [Water the plants, Book the dentist, Read the API's documentation, Back up the laptop]
  no_key: "Send the key as Authorization: Bearer KEY."
  bad_key: That key is not valid.
  limited: Too many requests.
  not_found: There is no such thing.
  bad_page: page must be a number from 1.
  no_title: A task needs a title.
  taken: A task with that title exists.
