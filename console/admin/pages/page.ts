import type { ComponentType } from 'react';

export interface ConsolePage {
  /** A wouter pattern below /console, such as `/orders/:id`. */
  path: string;
  component: ComponentType;
  /** Puts the page in the navigation. */
  label?: string;
  /** The navigation heading that it stands under. */
  group?: string;
}
