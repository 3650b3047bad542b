import { drained, write } from './output.ts';

const fieldsOf = (value: object): string => JSON.stringify(value, null, 2).slice(2, -2);

/** Prints an object as `printJson` would, but with one list in it written as it grows. */
export class JsonStream {
  private text: string;
  private empty = true;

  constructor(head: object, list: string) {
    this.text = `{\n${fieldsOf(head)},\n  "${list}": [`;
  }

  add(item: object): void {
    this.text += `${this.empty ? '' : ','}\n    ${JSON.stringify(item, null, 2).replaceAll('\n', '\n    ')}`;
    this.empty = false;
  }

  async flush(): Promise<void> {
    if (this.text) write(this.text);
    this.text = '';
    await drained();
  }

  end(tail: object): void {
    write(`${this.text}${this.empty ? '' : '\n  '}],\n${fieldsOf(tail)}\n}\n`);
  }
}
