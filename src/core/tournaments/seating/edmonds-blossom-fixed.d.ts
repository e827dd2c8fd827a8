declare module 'edmonds-blossom-fixed' {
  /** A matching of the greatest weight, as each vertex's mate, or -1 where it has none. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality: boolean,
  ): number[];
}
