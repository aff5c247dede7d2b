import { CROWN } from "./art";

export function Crown({ label }: { label: string }) {
  return (
    <svg class="crown" viewBox="0 0 60 40" role="img" aria-label={label}>
      {CROWN.map(([path, fill]) => (
        <path key={path} d={path} fill={fill} />
      ))}
    </svg>
  );
}
