title: A tool of your own, from a blank file
minutes: 30
words:
  task:
    id: get_task
    title: Get a task
    description: Get the title of one task, and whether it is done.
    id_help: The number of the task.
    missing: There is no task {id}.
    refused: The API refused API_TOKEN.
    failed: The API answered with status {status}.
    down: The API does not answer. Try again later.
    test: gets a task
    key: practice-key
checks:
  declared: API_TOKEN is declared as a secret setting
  described: "{{ w.task.id }} has a description of five words or more, and takes a number, id"
  fetches: It asks the API with the token, and returns the task's title
  missing: On a 404, the error has the id
  refused: On a 401, the error names API_TOKEN
  failed: On any other failure, the error has the status
  down: When the API does not answer, the error says so and names the API
  passes: Your test passes
  catches: Your test fails when the tool returns nothing
hints:
  - Work in small steps, and call the tool after each. First register a tool that returns its `id`, with `{{ tool(s.read.id) }}` as your model. Then make the request, then each error, and last the test.
  - &errors 'Look at `{{ pick("response.status_code", "response.status") }}` before you read the body. For each case, {{ pick("raise a `ToolError`", "throw a `PublicError`") }} with the words that its requirement asks for.'
  - |
    This is one solution. In `{{ tool(w.task.id) }}`:

    {{ solution(tool(w.task.id)) }}

    In `{{ test(w.task.id) }}`:

    {{ solution(test(w.task.id)) }}
advice:
  declared: Run `mcp-new add setting API_TOKEN --secret`.
  described: 'Create `{{ tool(w.task.id) }}`, with a `register` function like that of `{{ tool(s.read.id) }}`.{{ pick("", " Then give it a line in `src/tools/index.ts`.") }}'
  fetches: Take the address from the state, and add `/tasks/` and the id. The header is the word `Bearer`, a space and `settings.API_TOKEN.get()`. If the state has no address, `{{ helper("lifespan") }}` lacks the lesson's code.
  missing: *errors
  refused: *errors
  failed: *errors
  down: 'With no answer there is no status, and the request itself {{ pick("raises `httpx2.TransportError`", "throws") }}. Catch that, and say that the API does not answer.'
  passes: 'A test does not read `.env`. Set the token in it first, with `{{ pick("monkeypatch.setenv", "process.env.API_TOKEN") }}`, and ask for task 1.'
  catches: Your test calls the tool, but does not look at what comes back. Assert that the result has the task's title.
questions:
  - ask: Why is the token a setting, and not a parameter of the tool?
    answer: The model sees and chooses every parameter. A setting stays inside the server.
  - ask: Why does each failure get a message of its own?
    answer: Each calls for something else. The model can try another id, wait, or ask the user to correct the token.
