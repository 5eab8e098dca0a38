order: 1
components: { tools: [count_words], resources: [about], prompts: [explain] }
