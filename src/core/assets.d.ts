/** A file in `assets/` is imported as its text. */
declare module '*.txt' {
  const text: string;
  export default text;
}
