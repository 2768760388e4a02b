// The part of zod that describes a rig's answers, which are JSON. All of zod would slow every start.
export {
  array,
  boolean,
  enum,
  literal,
  null,
  number,
  object,
  record,
  string,
  tuple,
  union,
  unknown,
  type infer,
  type ZodType,
} from "zod";
