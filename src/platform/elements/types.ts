import type { CSSProperties, ReactNode } from 'react';

export interface ElementProps {
  id?: string;
  className?: string;
  style?: CSSProperties;
}

export interface ParentProps extends ElementProps {
  children?: ReactNode;
}

export interface ViewProps extends ParentProps {
  role?:
    | 'alert'
    | 'banner'
    | 'group'
    | 'img'
    | 'list'
    | 'listitem'
    | 'main'
    | 'navigation'
    | 'progressbar'
    | 'radiogroup'
    | 'region'
    | 'search'
    | 'status'
    | 'tablist'
    | 'tabpanel';
  /** The name that a screen reader speaks. */
  label?: string;
  /** Hidden from screen readers. */
  decorative?: boolean;
  /** A progress bar's value, from 0 to 100. */
  valueNow?: number;
}

export interface TextProps extends ParentProps {
  heading?: 1 | 2 | 3;
  /** Lets a long press copy it. Text on H5 always can be. */
  selectable?: boolean;
}

export interface PressableProps extends ParentProps {
  onPress?: () => void;
  role?: 'button' | 'checkbox' | 'link' | 'radio' | 'switch' | 'tab';
  /** Needed when the content has no text. */
  label?: string;
  /** The chosen tab, or a toggle button that is on. */
  selected?: boolean;
  /** For a checkbox, radio or switch. */
  checked?: boolean;
  expanded?: boolean;
  /** The page or item that the person is on. */
  current?: boolean;
  disabled?: boolean;
  /** Ignores presses like `disabled`, but keeps the keyboard's focus. */
  busy?: boolean;
  /** Submits the Form around it. */
  submit?: boolean;
  /** As wide as its parent. Without it, a button on H5 shrinks to its content. */
  block?: boolean;
}

export interface ImageProps extends ElementProps {
  src: string;
  /** Empty when the text beside it says the same. */
  alt: string;
  /** `width` takes the height from the image's own shape. */
  fit?: 'cover' | 'contain' | 'width';
  lazy?: boolean;
  onLoad?: () => void;
  onError?: () => void;
}

export interface TextAreaProps extends ElementProps {
  value: string;
  onChange: (value: string) => void;
  label: string;
  placeholder?: string;
  maxLength?: number;
  disabled?: boolean;
  autoFocus?: boolean;
  /** The id of the message that says what is wrong. Marks the input as invalid. */
  errorId?: string;
  onFocus?: () => void;
  onBlur?: () => void;
}

export type InputKind = 'text' | 'phone' | 'digits' | 'decimal' | 'password' | 'search';

export interface TextInputProps extends TextAreaProps {
  kind?: InputKind;
  autoComplete?: 'off' | 'username' | 'tel' | 'one-time-code' | 'current-password' | 'new-password';
  /** Enter, or the keyboard's confirm key. Takes the place of submitting the Form. */
  onConfirm?: () => void;
}

export interface FormProps extends ParentProps {
  onSubmit: () => void;
  label?: string;
}

export interface ScrollViewProps extends ParentProps {
  direction?: 'vertical' | 'horizontal';
  /** The id of a descendant to bring into view. It must not start with a digit. */
  scrollToId?: string;
  /** Brings it to the top, as a mini-program always does, instead of to the middle. */
  alignsStart?: boolean;
  /** Told when a vertical one reaches its end, and when the reader scrolls back from it. */
  onAtEnd?: (isAtEnd: boolean) => void;
}

export const NEAR_END_PX = 40;

export interface WindowedProps {
  children: ReactNode;
}

/** How far beyond the screen a `Windowed` keeps its children. */
export const WINDOW_MARGIN_PX = 600;

export interface SwiperProps extends ParentProps {
  label: string;
  /** Width over height. */
  ratio: number;
  /** How long each slide stays; 0 turns autoplay off. */
  autoplayMs?: number;
}

export const DEFAULT_AUTOPLAY_MS = 4000;

export interface RichTextProps {
  /** Must have been sanitised by the server. */
  html: string;
  className?: string;
  /** In pixels, 16 by default. Headings, tables and formulas follow it. */
  fontSize?: number;
  /** Draws formulas in light ink. The words take their colour from the page. */
  isNight?: boolean;
  /** As an option needs: no margin under the last paragraph, and a long press selects no text. */
  isInline?: boolean;
  /** H5 only: a mini-program's rich-text does not say what was tapped. */
  onPictureTap?: (address: string) => void;
}

export interface OverlayProps {
  label: string;
  /** Escape or a tap on the mask. Without it the overlay stays until a choice is made. */
  onDismiss?: () => void;
  /** The panel's class. The panel is a flex item, so its margins place it. */
  className?: string;
  children: ReactNode;
}

export interface ReachEndProps {
  onReach: () => void;
}

/** In CSS pixels from the window's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface TouchHandlers {
  onTouchStart?: (point: Point) => void;
  onTouchMove?: (point: Point) => void;
  /** Without a point when the touch was cancelled, as by a second finger. */
  onTouchEnd?: (point?: Point) => void;
}

export interface TouchAreaProps extends ParentProps, TouchHandlers {
  /** Keeps the touch to itself: the page stays still, and a mouse counts as a finger. */
  captures?: boolean;
}

/** The part of a 2D context that every target has. It draws in the window's coordinates. */
export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'beginPath'
  | 'moveTo'
  | 'lineTo'
  | 'stroke'
  | 'clearRect'
  | 'setTransform'
  | 'strokeStyle'
  | 'lineWidth'
  | 'lineCap'
  | 'lineJoin'
>;

export interface CanvasProps {
  /** Gives it its size. */
  className?: string;
  /** Called with an empty canvas, again whenever it has been resized. Keep it stable. */
  onReady: (pen: Pen) => void;
}
