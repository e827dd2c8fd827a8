// jStat ships without types. These are the two functions that we use.
declare module 'jstat' {
  const jStat: {
    /** The regularised incomplete beta function. */
    ibeta(x: number, a: number, b: number): number;
    chisquare: { cdf(x: number, degreesOfFreedom: number): number };
  };
  export default jStat;
}
