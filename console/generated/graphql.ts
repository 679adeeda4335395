/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ConsoleTokenCheckQueryVariables = Exact<{ [key: string]: never; }>;


export type ConsoleTokenCheckQuery = { currency: string };

export type ShopCurrencyQueryVariables = Exact<{ [key: string]: never; }>;


export type ShopCurrencyQuery = { currency: string };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}

export const ConsoleTokenCheckDocument = new TypedDocumentString(`
    query ConsoleTokenCheck {
  currency
}
    `) as unknown as TypedDocumentString<ConsoleTokenCheckQuery, ConsoleTokenCheckQueryVariables>;
export const ShopCurrencyDocument = new TypedDocumentString(`
    query ShopCurrency {
  currency
}
    `) as unknown as TypedDocumentString<ShopCurrencyQuery, ShopCurrencyQueryVariables>;