openapi: 3.1.0
info: { title: Bookshop, version: "1" }
servers: [{ url: "https://bookshop.example.com/v1" }]
security: [key: []]
components:
  securitySchemes:
    key: { type: apiKey, in: header, name: X-Api-Key }
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      parameters:
        - { name: author, in: query, description: Part of a name., schema: { type: string } }
        - { name: format, in: query, schema: { enum: [paperback, hardback, ebook] } }
        - { name: page, in: query, schema: { type: integer, minimum: 1, default: 1 } }
  /books/{isbn}:
    get:
      operationId: getBook
      summary: Get a book
      parameters:
        - { name: isbn, in: path, required: true, schema: { type: string } }
  /orders:
    post:
      operationId: createOrder
      summary: Order books
      requestBody:
        required: true
        content:
          application/json:
            schema:
              required: [lines]
              properties:
                lines:
                  type: array
                  items:
                    required: [isbn]
                    properties:
                      isbn: { type: string }
                      copies: { type: integer, minimum: 1 }
                giftNote: { type: [string, "null"], description: Printed on a card. }
