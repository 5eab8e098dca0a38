# An API with one operation for each way of sending a value.
openapi: 3.0.3
info: { title: Wire, version: "1" }
servers: [{ url: "https://wire.invalid/v1" }]
security: []
x-shared:
  - &text { type: string }
  - &texts { type: array, items: *text }
  - &point { type: object, properties: { x: { type: integer }, y: { type: integer } } }
  - &id { name: id, in: path, required: true, schema: *text }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    basic: { type: http, scheme: basic }
    header: { type: apiKey, in: header, name: X-Key }
    query: { type: apiKey, in: query, name: key }
    client: { type: oauth2, flows: { clientCredentials: { tokenUrl: /token, scopes: {} } } }
paths:
  /books/{id}/cover:
    get: { operationId: getCover, parameters: [*id] }
  /shelves/{ids}:
    get: { operationId: pathList, parameters: [{ name: ids, in: path, schema: *texts }] }
  /styled/{a}/{b}/{c}:
    get:
      operationId: pathStyles
      parameters:
        - { name: a, in: path, schema: *texts, style: label, explode: true }
        - { name: b, in: path, schema: *texts, style: matrix }
        - { name: c, in: path, schema: *text, x-multi-segment: true }
  /near?city={city}&v=2:
    get: { operationId: near }
  /find:
    get:
      operationId: find
      parameters:
        - { name: each, in: query, schema: *texts }
        - { name: commas, in: query, schema: *texts, explode: false }
        - { name: pipes, in: query, schema: *texts, style: pipeDelimited }
        - { name: spaces, in: query, schema: *texts, style: spaceDelimited }
        - { name: deep, in: query, schema: *point, style: deepObject, explode: true }
        - { name: spread, in: query, schema: *point }
        - { name: on, in: query, schema: { type: boolean } }
        - { name: n, in: query, schema: { type: integer } }
        - { name: "page[size]", in: query, schema: { type: number } }
        - { name: filter, in: query, content: { application/json: { schema: *point } } }
        - { name: X-Trace-Id, in: header, schema: *text }
        - { name: theme, in: cookie, schema: *text }
  /books/{id}:
    parameters: [*id]
    put:
      operationId: putBook
      requestBody:
        required: true
        content:
          application/json:
            schema: { properties: { id: *text, serial: { type: integer, format: int64 } } }
    patch:
      operationId: patchBook
      requestBody:
        content:
          application/json:
            schema:
              properties:
                from: *text
                due: { type: string, nullable: true }
                state: { type: string, default: open }
                meta: { properties: { tags: *texts, Shelf-Mark: { type: string, nullable: true } } }
    delete: { operationId: deleteBook }
  /tags:
    post:
      operationId: postTags
      requestBody: { required: true, content: { application/json: { schema: *texts } } }
  /form:
    post:
      operationId: postForm
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              properties:
                name: *text
                on: { type: boolean }
                notes: { type: object, additionalProperties: *text }
                lines: { type: array, items: { properties: { price: *text } } }
            encoding:
              notes: { style: deepObject, explode: true }
              lines: { style: deepObject, explode: true }
  /upload:
    post:
      operationId: upload
      requestBody:
        content:
          multipart/form-data:
            schema: { properties: { note: *text, file: { type: string, format: binary } } }
    put:
      operationId: putBytes
      requestBody: { required: true, content: { application/octet-stream: {} } }
  /reply:
    get:
      operationId: reply
      responses:
        200:
          description: The API does not keep to this.
          content: { application/json: { schema: { required: [id], properties: { id: *point } } } }
  /auth/bearer: { get: { operationId: withBearer, security: [bearer: []] } }
  /auth/basic: { get: { operationId: withBasic, security: [basic: []] } }
  /auth/query: { get: { operationId: withQuery, security: [query: []] } }
  /auth/client: { get: { operationId: withClient, security: [client: [read]] } }
  /auth/header:
    get:
      operationId: withHeader
      security: [header: []]
      parameters: [{ name: x-key, in: header, required: true, schema: *text }]
