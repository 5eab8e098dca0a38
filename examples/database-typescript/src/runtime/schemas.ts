// Meet real hosts halfway: some cannot follow a $ref, and some send every argument as text.
import * as z from "zod";

type Json = Record<string, unknown>;

/** Write named schemas out in place. Only a recursive one keeps a $ref. */
export function withoutReferences<Schema extends Json>(schema: Schema): Schema {
  const { $defs, ...root } = schema as { $defs?: Record<string, Json> };
  if (!$defs) return schema;
  const inline = (node: unknown, inside: string[]): unknown => {
    if (Array.isArray(node)) return node.map((each) => inline(each, inside));
    if (typeof node !== "object" || node === null) return node;
    const { $ref, ...notes } = node as Json;
    const name = String($ref).replace("#/$defs/", "");
    if ($defs[name] && !inside.includes(name)) {
      return inline({ ...$defs[name], ...notes }, [...inside, name]);
    }
    return Object.fromEntries(Object.entries(node).map(([k, each]) => [k, inline(each, inside)]));
  };
  const flat = inline(root, []) as Schema;
  return JSON.stringify(flat).includes('"$ref"') ? { ...flat, $defs } : flat;
}

/** Zod writes a nullable string as `type: ["string", "null"]`, which Gemini's models reject. */
export function withoutTypeLists<Schema extends Json>(schema: Schema): Schema {
  const isPlain = (type: string) => ["string", "number", "boolean", "null"].includes(type);
  return JSON.parse(JSON.stringify(schema), (_, node) => {
    if (!(Array.isArray(node?.type) && node.type.every(isPlain)) || node.anyOf) return node;
    const { type: types, ...notes } = node;
    return { ...notes, anyOf: types.map((type: string) => ({ type })) };
  });
}

/** Read "5" as 5, "true" as true and "[1]" as a list, where the schema takes no text. */
export function parseQuoted(values: Json | undefined, schema: unknown): Json | undefined {
  if (!(values && schema instanceof z.ZodObject)) return values;
  const parsed = { ...values };
  for (const [name, field] of Object.entries<z.ZodType>(schema.shape)) {
    const text = values[name];
    try {
      if (typeof text !== "string" || field.safeParse(text).success) continue;
      if (field.safeParse(JSON.parse(text)).success) parsed[name] = JSON.parse(text);
    } catch {} // It stays as it is, and the SDK says what is wrong with it.
  }
  return parsed;
}
