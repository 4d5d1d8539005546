export const prefersDark = matchMedia('(prefers-color-scheme: dark)');

/** Chooses among the colours and sizes of `root.css`. */
export function applyTheme(theme = 'auto', isEasyOnEyes = false): void {
  const root = document.documentElement;
  root.dataset.theme = theme === 'auto' ? (prefersDark.matches ? 'dark' : 'light') : theme;
  root.classList.toggle('easy-on-eyes', isEasyOnEyes);
}
