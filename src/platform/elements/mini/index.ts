export { Form } from './form';
export { Image } from './image';
export { TextArea, TextInput } from './inputs';
export { Pressable } from './pressable';
export { ScrollView } from './scroll-view';
export { Text, View } from './view';

export const hasNativeNavBar: boolean = true;
