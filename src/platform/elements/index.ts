import './web/document.scss';

export { Form } from './web/form';
export { Image } from './web/image';
export { TextArea, TextInput } from './web/inputs';
export { Pressable } from './web/pressable';
export { ScrollView } from './web/scroll-view';
export { Text, View } from './web/view';

/** Mini-programs draw their own title bar; H5 draws ours. */
export const hasNativeNavBar: boolean = false;
