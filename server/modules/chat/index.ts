export { changeConversation } from './conversations';
export { deliver, removeMessage } from './delivery';
export { sayInDemo } from './demo';
export { isLastMessage, nameOfMember, presentMessage, previewColumn, readHistory } from './history';
export { readHeardMessage } from './inbox';
export { defineChatKind, type ChatRules } from './kinds';
export { allowWithoutCommunity } from './private-chat';
export { storeMessage } from './sending';
export { chatMembers, chatMessages, conversations, type Conversation } from './tables';
