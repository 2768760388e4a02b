import { spawn, type ChildProcess } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A sound that is being played. */
export interface Voice {
  stop(): void;
}

export interface Player {
  /** False once it is known that nothing can be heard here. */
  readonly works: boolean;
  /** `onEnd` is called if the sound plays to its end. */
  play(wav: Uint8Array, onEnd?: () => void): Voice;
  close(): void;
}

type Command = (file: string) => string[];

/** The path reaches PowerShell in a variable, since no quoting of it is safe. */
const POWERSHELL = "(New-Object Media.SoundPlayer $env:ARCADE_SOUND).PlaySync()";
const COMMANDS: Partial<Record<NodeJS.Platform, Command[]>> = {
  darwin: [(file) => ["afplay", file]],
  win32: [() => ["powershell", "-NoProfile", "-NonInteractive", "-Command", POWERSHELL]],
};
const UNIX_COMMANDS: Command[] = [
  (file) => ["pw-play", file],
  (file) => ["paplay", file],
  (file) => ["aplay", "-q", file],
];

/** Plays through the first of the system's players that works, and is silent if none does. */
export class SystemPlayer implements Player {
  private commands = COMMANDS[process.platform] ?? UNIX_COMMANDS;
  /** Once a player has worked, a failure is one sound's and not the player's. */
  private proven = false;
  private readonly children = new Set<ChildProcess>();
  private folder?: string;
  private files = 0;

  constructor() {
    process.on("exit", this.close);
  }

  get works(): boolean {
    return this.commands.length > 0;
  }

  play(wav: Uint8Array, onEnd?: () => void): Voice {
    let child: ChildProcess | undefined;
    const attempt = (file: string): void => {
      const command = this.commands.at(0);
      if (!command) return remove(file);
      child = this.start(command, file, (outcome) => {
        this.proven ||= outcome === "ended";
        if (outcome === "failed" && !this.proven) {
          this.commands = this.commands.filter((other) => other !== command);
          return attempt(file);
        }
        remove(file);
        if (outcome !== "stopped") onEnd?.();
      });
    };
    const file = this.works ? this.save(wav) : undefined;
    if (file) attempt(file);
    return { stop: () => child && this.stop(child) };
  }

  readonly close = (): void => {
    process.off("exit", this.close);
    this.commands = [];
    for (const child of this.children) this.stop(child);
    if (this.folder) remove(this.folder);
  };

  private start(
    command: Command,
    file: string,
    onExit: (outcome: "ended" | "failed" | "stopped") => void,
  ): ChildProcess | undefined {
    const [program, ...args] = command(file);
    const env = { ...process.env, ARCADE_SOUND: file };
    try {
      const child = spawn(program, args, { stdio: "ignore", windowsHide: true, env });
      this.children.add(child);
      // A program that is missing gives an error event, and then closes like any other.
      child.on("error", () => {});
      child.on("close", (code) => {
        onExit(!this.children.delete(child) ? "stopped" : code === 0 ? "ended" : "failed");
      });
      return child;
    } catch {
      this.commands = [];
      return undefined;
    }
  }

  private stop(child: ChildProcess): void {
    if (this.children.delete(child) && child.pid !== undefined) child.kill();
  }

  private save(wav: Uint8Array): string | undefined {
    try {
      this.folder ??= mkdtempSync(join(tmpdir(), "arcade-sound-"));
      const file = join(this.folder, `${this.files++}.wav`);
      writeFileSync(file, wav);
      return file;
    } catch {
      this.commands = [];
      return undefined;
    }
  }
}

function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    // Windows keeps a file while a player is closing it. It is in the temporary folder.
  }
}
