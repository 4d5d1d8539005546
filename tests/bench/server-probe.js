// Loaded into a server before its own code, to answer the benchmark's questions about the process.
import process from 'node:process';

const ANSWERS = {
  processorMs() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
  heldBytes() {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  },
  residentBytes: () => process.memoryUsage.rss(),
};

process.on('message', (question) => process.send(ANSWERS[question]()));
process.channel.unref();
