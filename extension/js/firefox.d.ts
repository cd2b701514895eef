// What Firefox has beside the APIs that it shares with Chromium.
declare namespace chrome {
  const sidebarAction: { open(): Promise<void> } | undefined;
}
