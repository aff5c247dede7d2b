// How a phone is held. Euler angles jump when it is upright, so everything here is a direction.

type Angles = { alpha: number | null; beta: number; gamma: number };

export interface Pose {
  /** The upward part of the way that the screen faces: 1 at the ceiling, 0 at a wall, −1 at the floor. */
  lift: number;
  /** The level part of it, in degrees. Null without a gyroscope or a compass. */
  heading: number | null;
  /** Where the sky is, in degrees clockwise from the phone's own top. */
  sky: number;
}

const RADIAN = Math.PI / 180;
/** A forehead slopes, and a phone on a table leans on something. A phone being read leans further. */
const UPRIGHT = 0.45;
const FACE_UP = 0.57;
/** Further, so that a glance down at the table does not cover the card. */
const FACE_DOWN = -0.7;
/** Further than a head turns from one neighbour to the other. */
const TURNED_ROUND = 125;
/** More than a hand sways: in degrees of heading, and in lift. */
const MOVED = { heading: 45, lift: 0.25 };
/** Past the diagonal, so that a phone held askew does not flicker between two ways up. */
const NEW_WAY_UP = 55;

export function poseOf({ alpha, beta, gamma }: Angles): Pose {
  const [a, b, g] = [(alpha ?? 0) * RADIAN, beta * RADIAN, gamma * RADIAN];
  const { sin, cos, atan2 } = Math;
  const east = cos(g) * sin(a) * sin(b) + cos(a) * sin(g);
  const north = sin(a) * sin(g) - cos(a) * cos(g) * sin(b);
  return {
    lift: cos(b) * cos(g),
    heading: alpha === null ? null : atan2(east, north) / RADIAN,
    sky: atan2(-cos(b) * sin(g), sin(b)) / RADIAN,
  };
}

const apart = (a: number, b: number): number => 180 - Math.abs((Math.abs(a - b) % 360) - 180);

const turnBetween = (a: Pose, b: Pose): number =>
  a.heading === null || b.heading === null ? 0 : apart(a.heading, b.heading);

export const isUpright = ({ lift }: Pose): boolean => Math.abs(lift) < UPRIGHT;

/** Whether a phone that was `raised` has been tipped over, or turned round to face its owner. */
export function isLowered(now: Pose, raised: Pose): boolean {
  if (now.lift > FACE_UP || now.lift < FACE_DOWN) return true;
  return turnBetween(now, raised) > TURNED_ROUND;
}

/** Whether a phone has left the place where its owner was reading it. With no heading, nobody can tell. */
export function hasLeft(now: Pose, inHand: Pose): boolean {
  if (now.heading === null || Math.abs(now.lift - inHand.lift) > MOVED.lift) return true;
  return turnBetween(now, inHand) > MOVED.heading;
}

/** The edge that is on top, in degrees clockwise from the phone's own top. A flat phone has none. */
export function topEdge(pose: Pose, before: number): number {
  if (!isUpright(pose) || apart(pose.sky, before) < NEW_WAY_UP) return before;
  return (Math.round(pose.sky / 90) * 90 + 360) % 360;
}
