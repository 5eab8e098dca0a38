env:
  API_BASE_URL: Where the API is.
  API_TIMEOUT: The seconds that a request may take, and the size of a result.
request:
  bad_segment: "{name} cannot be empty, . or .., since that would change the path."
  bad_header: "{name} is a header, so it takes only printable ASCII text."
  bad_file: "{name} is not a valid data: URL in base64."
  unknown: "Unknown arguments: {names}. This tool takes: {known}."
client:
  no_url: Set API_BASE_URL to the API's http or https address.
  timeout: "The API did not answer in {seconds} s."
  unreachable: Cannot reach the API. Check the network and API_BASE_URL.
  maybe_done: The change may have been made. Check before you try again.
  sign_in: The API gave no access token.
  set_these: "Check these settings of the server: {names}."
result:
  status: "The API answered with HTTP {status}."
  empty: "Done (HTTP {status})."
  binary: "The answer is a file ({media}, {size} bytes) that is too large or not text."
  items: "Showing {shown} of {total} items."
  cut: "Cut to fit. Ask for fewer fields or a smaller page."
  no_fields: No field of the result has those names, so this is all of it.
  next: "For the next page, call again with: {arguments}"
  fields: Keep only these fields, like id or owner.name.
catalog:
  search_title: Search the API
  search: Find operations of the API by what they do. An empty query lists their tags.
  query: A few words in the API's own language, such as list invoices.
  tag: Search only this tag or, with no query, list it.
  offset: How many results to skip.
  describe_title: Describe an operation
  describe: Get the arguments of an operation that search_operations found.
  name: The operation's name.
  arguments: Its arguments, as describe_operation gives them.
  read_title: Read from the API
  read: Call a GET or HEAD operation that search_operations found.
  write_title: Write to the API
  write: Call an operation that changes data, which search_operations found.
  unknown: "There is no operation {name}. Use search_operations."
  other_tool: "Call {name} with {tool}."
readme: |
  ## The API

  The tools come from the API's OpenAPI description. Put its credentials in `.env`, under the names in `.env.example`.

  | To | Run |
  |---|---|
  | Turn an operation into a file of your own | `mcp-new add openapi --include NAME` |
  | Allow operations that change data | `mcp-new add openapi --writes` |
  | Remove an operation | `mcp-new add openapi --exclude NAME` |
  | Follow a new version of the API, keeping your edits | `mcp-new sync` |

  Commit `openapi.lock`: those commands compare with it.
