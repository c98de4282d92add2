import Taro from '@tarojs/taro';

const [CONNECTING, OPEN, CLOSED] = [0, 1, 3];
const NORMAL_CLOSURE = 1000;
const ABNORMAL_CLOSURE = 1006;

/** The part of the browser's WebSocket that SignalR uses, over a mini-program's socket task. */
export class MiniSocket {
  static readonly OPEN = OPEN;
  readyState = CONNECTING;
  onopen?: () => void;
  onmessage?: (event: { data: unknown }) => void;
  onclose?: (event: { code: number; reason: string; wasClean: boolean }) => void;
  private task?: Taro.SocketTask;

  constructor(url: string) {
    Taro.connectSocket({ url }).then((task) => this.follow(task), this.fail);
  }

  send(data: string): void {
    this.task?.send({ data, fail: this.fail });
  }

  close(): void {
    if (this.readyState === OPEN) this.task?.close({ code: NORMAL_CLOSURE, fail: this.fail });
  }

  private follow(task: Taro.SocketTask): void {
    this.task = task;
    task.onOpen(() => {
      this.readyState = OPEN;
      this.onopen?.();
    });
    task.onMessage(({ data }) => this.onmessage?.({ data }));
    task.onClose(({ code, reason }) => this.finish(code, reason));
    task.onError(this.fail);
  }

  /** SignalR acts only on `onclose`, so an error ends there too. It also frees one of five sockets. */
  private readonly fail = ({ errMsg }: { errMsg: string }): void => {
    const wasOpen = this.readyState === OPEN;
    this.finish(ABNORMAL_CLOSURE, errMsg);
    if (wasOpen) this.task?.close({ code: NORMAL_CLOSURE, fail: this.fail });
  };

  private finish(code: number, reason: string): void {
    if (this.readyState === CLOSED) return;
    this.readyState = CLOSED;
    this.onclose?.({ code, reason, wasClean: code === NORMAL_CLOSURE });
  }
}
