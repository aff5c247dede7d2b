import { type ComponentChildren, Fragment, h, options } from "preact";
import { withLocalNames } from "../i18n/localNames";
import { bare, plain, splitAtNames } from "../lib/names";

type Props = Record<string, unknown> & { children?: ComponentChildren };

/** These can hold no element. */
const TEXT_ONLY = new Set(["option", "textarea", "text", "tspan", "title"]);

/**
 * From now on, draws each marked name (see `lib/names.ts`) in a `bdi` that translators leave alone,
 * wherever it stands in a text.
 */
export function drawNames(): void {
  const earlier = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as Props;
    if (typeof vnode.type === "string") dress(vnode.type, props);
    else if (vnode.type === Fragment) props.children = mapNamed(props.children, withElements);
    earlier?.(vnode);
  };
}

function dress(tag: string, props: Props): void {
  for (const [key, value] of Object.entries(props)) {
    if (key === "children" || !isNamed(value)) continue;
    props[key] = (key === "title" ? plain : bare)(withLocalNames(value));
  }
  if (tag === "bdi" && isNamed(props.children) && isOneName(props.children)) {
    Object.assign(props, { children: bare(withLocalNames(props.children)), translate: false });
  } else if (props.children) {
    props.children = mapNamed(props.children, TEXT_ONLY.has(tag) ? plain : withElements);
  }
}

const isNamed = (value: unknown): value is string =>
  typeof value === "string" && value.includes("\u2068");

function isOneName(text: string): boolean {
  const parts = splitAtNames(text);
  return parts.length === 3 && !parts[0] && !parts[2];
}

function mapNamed(
  children: ComponentChildren,
  draw: (text: string) => ComponentChildren,
): ComponentChildren {
  if (Array.isArray(children)) return children.map((child) => mapNamed(child, draw));
  return isNamed(children) ? draw(withLocalNames(children)) : children;
}

function withElements(text: string): ComponentChildren {
  // A stray mark in someone's message must not bring the text back here.
  const parts = splitAtNames(text).map((part, position) =>
    position % 2 ? <bdi translate={false}>{part}</bdi> : part.replaceAll("\u2068", ""),
  );
  // One element keeps the sentence in one piece inside a flex box, and no style selects this one.
  return h("named-text", null, parts);
}
