import { z } from 'zod';

/** Why the real service would refuse a request's body, if it would. `signatures` are those that it has issued. */
export type StrictRules = (
  body: Record<string, unknown>,
  signatures: ReadonlySet<string>,
) => string | undefined;

/**
 * An object with no other fields than these. `Published` is the vendor's own type, generated from its API's schema,
 * so the compiler refuses a field or a value that the schema does not have.
 */
export function published<Published>(
  shape: {
    [Field in keyof Published]: z.ZodType<Published[Field]>;
  },
): z.ZodType<Published> {
  return z.strictObject(shape as z.ZodRawShape) as unknown as z.ZodType<Published>;
}

/** Rules made of a schema, and of the checks that a schema can't express. */
export function strictRules<Body>(
  schema: z.ZodType<Body>,
  check: (body: Body, signatures: ReadonlySet<string>) => string | undefined,
): StrictRules {
  return (body, signatures) => {
    const parsed = schema.safeParse(body);
    return parsed.success ? check(parsed.data, signatures) : z.prettifyError(parsed.error);
  };
}

export const toolName: z.ZodString = z.string().regex(/^[\w-]{1,64}$/);
export const jsonObject: z.ZodType<Record<string, unknown>> = z.record(z.string(), z.unknown());
export const imageUrl: z.ZodString = z.string().regex(/^(https:|data:image\/(png|jpeg|gif|webp);base64,)/);
