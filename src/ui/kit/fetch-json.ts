/** For the app's own files, which the build made and so need no check. */
export async function fetchJson<Shape>(url: string): Promise<Shape> {
  return (await (await fetch(url)).json()) as Shape;
}
